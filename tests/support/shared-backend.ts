import { startBackend } from './backend.ts';

/** One for all API and database tests. Each test makes its own users and scripts in it. */
export const store = await startBackend();
