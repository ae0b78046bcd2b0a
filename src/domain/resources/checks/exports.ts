import { info } from '../findings.ts';
import type { Finding } from '../inspection.ts';

const EXPORT_CALL = /\bexports(?:\.(\w{1,64})|\[["']([\w.-]{1,64})["']\]):\w/g;
const STATE_CHECK = /\bGetResourceState ?\( ?["']([\w.-]{1,64})["']/g;
const LINE_COMMENT = /--[^\n]*/g;

export interface ExportCalls {
  note(source: string, path: string): void;
  findings(): Finding[];
}

/** Hints at resources that the code calls, but that are not `known` and that nothing tests for. */
export function trackExportCalls(known: string[]): ExportCalls {
  const accountedFor = new Set(known.map((name) => name.toLowerCase()));
  const callers = new Map<string, string>();
  return {
    note(source, path) {
      if (!/exports|GetResourceState/.test(source)) return;
      const code = source.replace(LINE_COMMENT, '');
      for (const [, name = ''] of code.matchAll(STATE_CHECK)) accountedFor.add(name.toLowerCase());
      // A test of a name held in a variable could be guarding any call in its file.
      if (/GetResourceState ?\( ?\w/.test(code)) return;
      for (const [, dotted, name = dotted ?? ''] of code.matchAll(EXPORT_CALL)) {
        if (!callers.has(name)) callers.set(name, path);
      }
    },
    findings: () =>
      [...callers]
        .filter(([name]) => !accountedFor.has(name.toLowerCase()))
        .map(([name, path]) => {
          const message = `${path} calls ${name}, which is not declared. Add it to the requirements unless it is optional.`;
          return info('undeclared_export', message, path);
        }),
  };
}
