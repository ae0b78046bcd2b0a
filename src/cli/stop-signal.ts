const STOP_DEADLINE_MS = 15_000;

/** Aborts when the user, the terminal or a process manager wants this command to end. */
export function stopSignal(): AbortSignal {
  const stopping = new AbortController();
  // Repeats are ignored: under npm, one Ctrl-C can arrive twice.
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => stopping.abort());

  // npm passes SIGTERM to the shell that it ran us in, and some shells die without passing it on.
  if (process.env.npm_lifecycle_event) {
    const parent = process.ppid;
    setInterval(() => {
      if (process.ppid !== parent) stopping.abort();
    }, 250).unref();
  }

  stopping.signal.addEventListener('abort', () => {
    setTimeout(() => {
      console.error('The store did not stop in time, so it was ended.');
      process.exit(1);
    }, STOP_DEADLINE_MS).unref();
  });
  return stopping.signal;
}
