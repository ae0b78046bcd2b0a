#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL naming a PostgreSQL server. Unless it is set already, the
# server is a temporary one on loopback, started with POSTGRES_OPTIONS and removed afterwards.
set -euo pipefail
if [ -n "${TEST_DATABASE_URL:-}" ]; then exec "$@"; fi

find_postgres() {
  find /usr/lib/postgresql -name initdb -printf '%h\n' 2>/dev/null | sort -V | tail -n 1 || true
}

if [ -z "$(find_postgres)" ]; then
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql
fi
bin=$(find_postgres)
cluster=$(mktemp -d)

# PostgreSQL refuses to run as root.
as_owner=()
if [ "$(id -u)" = 0 ]; then
  chown postgres "$cluster"
  as_owner=(runuser -u postgres --)
fi
postgres() { (cd "$cluster" && "${as_owner[@]}" "$bin/$1" "${@:2}"); }

stop_postgres() {
  postgres pg_ctl --pgdata data --mode immediate --silent stop || true
  rm -rf "$cluster"
}
trap stop_postgres EXIT

port=$(node -e "
  const server = require('node:net').createServer().listen(0, '127.0.0.1', () => {
    process.stdout.write(String(server.address().port));
    server.close();
  });
")
postgres initdb --pgdata data --username postgres --auth trust --encoding UTF8 --locale C.UTF-8 \
  --no-sync >/dev/null
postgres pg_ctl --pgdata data --log server.log --wait --silent start \
  --options "-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories= ${POSTGRES_OPTIONS:-}"

echo "Running on $("$bin/postgres" --version)"
TEST_DATABASE_URL="postgres://postgres@127.0.0.1:$port/postgres" "$@"
