import type { Readable, Writable } from 'node:stream';
import { isCancel, log, password, text } from '@clack/prompts';
import type { Environment } from '#server/platform/config.ts';
import { explain } from './explain.ts';
import { flagOf, type QuestionName, questions } from './questions.ts';
import type { Variables } from './variables-file.ts';

export class MissingAnswer extends Error {}

class Cancelled extends Error {
  override message = 'Setup was stopped, and nothing was changed.';
}

export interface Terminal {
  input: Readable;
  output: Writable;
}

/** Gives the answer as it is to be kept, or throws what is wrong with it. */
export type Check = (answer: string) => string | Promise<string>;

export interface Interview {
  ask(name: QuestionName, check?: Check): Promise<string>;
  /** Gives an empty string if the seller skips it. */
  askOptional(name: QuestionName, check?: Check): Promise<string>;
  /** Has the seller type it again, where it was typed unseen. */
  askTwice(name: QuestionName, check: Check): Promise<string>;
  /** For answers that can be checked only together. In a terminal, a failure asks them again. */
  together<Result>(work: () => Promise<Result>): Promise<Result>;
}

/** Clears an optional answer, since an empty one keeps what was there. */
const NONE = 'none';

/** An answer comes from `given`, else from the terminal, else from what an earlier run saved. */
export function createInterview(
  given: Environment,
  saved: Variables,
  terminal: Terminal | null,
): Interview {
  const latest: Environment = { ...saved };
  const asked = new Set<QuestionName>();

  async function prompt(name: QuestionName, optional: boolean, judge: Check): Promise<string> {
    const { label, hint, secret, usual } = questions[name];
    const kept = latest[name] || usual;
    const keys = [
      kept && `Enter keeps ${secret ? 'the one you gave before' : kept}.`,
      optional && (kept ? `Type ${NONE} to remove it.` : 'Enter skips it.'),
    ];
    const help = [hint && `${hint}.`, ...keys].filter(Boolean).join(' ');
    let accepted = '';
    const options = {
      ...terminal,
      message: help ? `${label}\n${help}` : label,
      async validate(typed: string | undefined) {
        try {
          accepted = await judge(typed || kept || '');
          return undefined;
        } catch (error) {
          return explain(error);
        }
      },
    };
    const result = await (secret ? password({ ...options, clearOnError: true }) : text(options));
    if (isCancel(result)) throw new Cancelled();
    return accepted;
  }

  async function ask(name: QuestionName, optional: boolean, check: Check = String) {
    async function judge(raw: string): Promise<string> {
      const answer = name.endsWith('_PASSWORD') ? raw : raw.trim();
      if (optional && (answer === '' || answer === NONE)) return '';
      if (answer === '') throw new Error('This one is needed.');
      return check(answer);
    }

    const isRepeat = asked.has(name);
    asked.add(name);
    const ready = terminal ? given[name] : given[name] || saved[name] || questions[name].usual;
    if (ready && !isRepeat) {
      try {
        return (latest[name] = await judge(ready));
      } catch (error) {
        if (!terminal) throw new Error(name, { cause: error });
        log.error(`${name}: ${explain(error)}`, terminal);
      }
    }
    if (terminal) return (latest[name] = await prompt(name, optional, judge));
    if (optional) return '';
    throw new MissingAnswer(
      `Give ${flagOf(name)} or set ${name}. ${questions[name].label} is needed.`,
    );
  }

  async function together<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      if (!terminal || error instanceof Cancelled) throw error;
      log.error(explain(error), terminal);
      return together(work);
    }
  }

  return {
    together,
    ask: (name, check) => ask(name, false, check),
    askOptional: (name, check) => ask(name, true, check),
    askTwice: (name, check) =>
      together(async () => {
        const answer = await ask(name, false, check);
        if (!terminal || answer === given[name]) return answer;
        latest[name] = undefined;
        const again = await password({ ...terminal, message: 'Type it again' });
        if (isCancel(again)) throw new Cancelled();
        if (again !== answer) throw new Error('The two differ.');
        return answer;
      }),
  };
}
