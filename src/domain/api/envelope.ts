import type { Finding } from '../resources/inspection.ts';
import type { ErrorCode } from './errors.ts';

export interface Success<Data> {
  success: true;
  message: string;
  data: Data;
}

export interface Failure {
  success: false;
  message: string;
  code: ErrorCode;
  requestId: string;
  /** The first problem with each field, by its name in the request. */
  fields?: Record<string, string>;
  /** What was found in a file that was refused. */
  findings?: Finding[];
  requiresVerification?: true;
}
