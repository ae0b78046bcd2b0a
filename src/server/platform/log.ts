export const logLevels = ['info', 'warn', 'error', 'silent'] as const;
export type LogLevel = (typeof logLevels)[number];

/** Only plain values, so that no request, row or SDK object is logged whole by accident. */
export type LogFields = Record<string, string | number | boolean | null | undefined>;

export interface Log {
  info(event: string, fields?: LogFields): void;
  warn(event: string, fields?: LogFields): void;
  error(event: string, fields?: LogFields): void;
  with(fields: LogFields): Log;
}

/** Vendors quote keys and addresses in their error messages. */
const SECRET_SHAPES = [
  /\b(?:sk|rk|whsec|sb_secret)_[\w*-]+/g,
  /\beyJ[\w-]+\.[\w-]+\.[\w-]+/g,
  /(?<=[?&](?:token|key)=)[^&\s"\\]+/g,
  /(?<=\/build_hooks\/)\w+/g,
  /(?<![\w.+-])[\w.+-]+(?=@[\w-]+\.[a-z])/gi,
];

export function redact(text: string): string {
  return SECRET_SHAPES.reduce((result, shape) => result.replace(shape, '[hidden]'), text);
}

/** An error's message followed by those of its causes. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const cause = error.cause === undefined ? '' : `: ${describeError(error.cause)}`;
  return `${error.message}${cause}`;
}

/** Writes one JSON object to a line. */
export function createLog(threshold: LogLevel, context: LogFields = {}): Log {
  const write = (level: Exclude<LogLevel, 'silent'>) => (event: string, fields?: LogFields) => {
    if (logLevels.indexOf(level) < logLevels.indexOf(threshold)) return;
    const entry = { time: new Date().toISOString(), level, event, ...context, ...fields };
    console[level](
      JSON.stringify(entry, (_, value: unknown) =>
        typeof value === 'string' ? redact(value) : value,
      ),
    );
  };
  return {
    info: write('info'),
    warn: write('warn'),
    error: write('error'),
    with: (fields) => createLog(threshold, { ...context, ...fields }),
  };
}
