import { explain } from '../setup/explain.ts';

export type Verdict =
  | { status: 'ok' | 'skipped'; detail: string }
  | { status: 'warning' | 'failed'; detail: string; remedy: string };

export type Finding = Verdict & { name: string };

export const RUN_SETUP = 'Run setup again: npm run -s cli -- setup.';
export const REDEPLOY =
  "Import the variables file into Netlify's environment variables, and trigger a deploy.";

export const ok = (detail: string): Verdict => ({ status: 'ok', detail });
export const skipped = (detail: string): Verdict => ({ status: 'skipped', detail });

export function warning(detail: string, remedy: string): Verdict {
  return { status: 'warning', detail, remedy };
}

export function failed(detail: string, remedy: string): Verdict {
  return { status: 'failed', detail, remedy };
}

/** A check that throws has failed, and does not hide the others. `remedy` is for that case. */
export async function run(
  name: string,
  remedy: string,
  check: () => Verdict | Promise<Verdict>,
): Promise<Finding> {
  try {
    return { name, ...(await check()) };
  } catch (error) {
    return { name, ...failed(explain(error), remedy) };
  }
}
