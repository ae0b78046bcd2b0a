import type { Finding } from '#domain/resources/inspection.ts';

/** Why nothing was published. The code is the API's own where the store refused. */
export class PublishError extends Error {
  readonly code: string;
  readonly findings: Finding[];

  constructor(code: string, message: string, findings: Finding[] = []) {
    super(message);
    this.code = code;
    this.findings = findings;
  }
}
