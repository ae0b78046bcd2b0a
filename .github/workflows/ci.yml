name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          # The oldest that the project supports. It installs Node 24 for itself.
          node-version: 20
          cache: npm
      - run: bash .ci/run
