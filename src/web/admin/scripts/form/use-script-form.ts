import { useEffect, useState } from 'react';
import type { ScriptInput } from '#domain/catalogue/script-input.ts';
import type { AdminScript } from '#domain/catalogue/script.ts';
import { useStoreProfile } from '../../kit/store-profile.ts';
import { useWrite } from '../../kit/use-write.ts';
import {
  type InspectedUploads,
  type Reading,
  useInspectedUploads,
} from '../../releases/use-inspected-uploads.ts';
import { fillFromFile } from './fill-from-file.ts';
import { type Problem, ruleProblems, serverProblems, uploadProblems } from './form-problems.ts';
import { scriptBody } from './script-body.ts';
import {
  applyEdits,
  editsOf,
  type FieldName,
  NEW_SCRIPT,
  type ScriptValues,
  valuesOf,
} from './script-values.ts';

export interface Field<Value> {
  id: string;
  value: Value;
  error: string | undefined;
  onChange: (value: Value) => void;
}

export interface ScriptForm {
  /** The saved script that the edits start from. */
  base: AdminScript | undefined;
  values: ScriptValues;
  field: <Name extends FieldName>(name: Name) => Field<ScriptValues[Name]>;
  uploads: InspectedUploads;
  /** In the order in which the seller is told. */
  problems: Problem[];
  /** Why the last save failed, when no field is to blame. */
  failure: unknown;
  phase: 'editing' | 'saving' | 'saved';
  isDirty: boolean;
  submit: () => Promise<void>;
  /** Carries the edits over to a newer version of the script. */
  rebase: (latest: AdminScript) => void;
}

interface ScriptFormOptions {
  script?: AdminScript;
  save: (body: ScriptInput) => Promise<unknown>;
  /** Brings a field into the page before it takes the focus. */
  reveal?: (field: FieldName) => void;
}

const idOf = (field: FieldName): string => `script-${field}`;

function focusField(field: FieldName): void {
  const element = document.getElementById(idOf(field));
  const control =
    element?.querySelector<HTMLElement>('[aria-invalid]') ?? element?.querySelector('input');
  (control ?? element)?.focus({ preventScroll: true });
  (control ?? element)?.scrollIntoView({ block: 'center' });
}

export function useScriptForm({ script, save, reveal }: ScriptFormOptions): ScriptForm {
  const [base, setBase] = useState(script);
  const [openedIn] = useState(useStoreProfile().currency);
  const start = base ? valuesOf(base) : NEW_SCRIPT;
  const [typed, setTyped] = useState(start);
  const [touched, setTouched] = useState<ReadonlySet<FieldName>>(new Set());
  const [phase, setPhase] = useState<ScriptForm['phase']>('editing');
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const [refusals, setRefusals] = useState<Problem[]>([]);
  const [failure, setFailure] = useState<unknown>(null);
  const [toFocus, setToFocus] = useState<Problem>();
  const uploads = useInspectedUploads();
  const write = useWrite(save);
  const filledFrom = (reading?: Reading): ScriptValues =>
    fillFromFile({ values: typed, touched }, reading?.report, base?.needs ?? null);
  const values = filledFrom(uploads.readingOf(typed.script));

  useEffect(() => {
    if (toFocus) focusField(toFocus.field);
  }, [toFocus]);

  const problems = [...(wasSubmitted ? ruleProblems(values, !base) : []), ...refusals];
  const edits = editsOf(values, start);

  function stopAt(problem: Problem | undefined): void {
    setPhase('editing');
    if (problem) reveal?.(problem.field);
    setToFocus(problem);
  }

  function refuse(found: Problem[]): void {
    setRefusals(found);
    stopAt(found[0]);
  }

  async function submit(): Promise<void> {
    if (phase !== 'editing') return;
    setWasSubmitted(true);
    setRefusals([]);
    setFailure(null);
    const [broken] = ruleProblems(values, !base);
    if (broken) {
      stopAt(broken);
      return;
    }

    setPhase('saving');
    const uploadIds = await uploads.finish();
    const unsent = uploadProblems(values, uploadIds);
    if (unsent.length > 0) {
      refuse(unsent);
      return;
    }

    // The file may still have been on its way when the seller pressed the button.
    const reading = await uploads.finishReading(values.script);
    if (reading?.error) {
      refuse([{ field: 'script', message: reading.error }]);
      return;
    }

    try {
      const body = scriptBody(filledFrom(reading), uploadIds, base);
      // A change of currency edits every script, so an edit is guarded by its base already.
      await write.mutateAsync(base ? body : { ...body, expected_currency: openedIn });
      setPhase('saved');
    } catch (error) {
      const found = serverProblems(error);
      if (found.length === 0) setFailure(error);
      refuse(found);
    }
  }

  return {
    base,
    values,
    uploads,
    problems,
    failure,
    phase,
    submit,
    isDirty: phase !== 'saved' && Object.keys(edits).length > 0,
    field: (name) => ({
      id: idOf(name),
      value: values[name],
      error: problems.find(({ field }) => field === name)?.message,
      onChange(value) {
        setTyped((current) => ({ ...current, [name]: value }));
        setTouched((current) => new Set(current).add(name));
        setRefusals((current) => current.filter(({ field }) => field !== name));
      },
    }),
    rebase(latest) {
      setTyped((current) => applyEdits(editsOf(current, start), valuesOf(latest)));
      setBase(latest);
      setFailure(null);
    },
  };
}
