// Imported first by each entry point. It must run on the old Node that it complains about.
const REQUIRED_MAJOR = 24;

if (Number.parseInt(process.versions.node) < REQUIRED_MAJOR) {
  console.error(
    `Scriptyard needs Node ${REQUIRED_MAJOR} but is on ${process.versions.node}; run "npm ci --include=dev --ignore-scripts=false", which installs it for this project, then start it through npm.`,
  );
  process.exit(1);
}
