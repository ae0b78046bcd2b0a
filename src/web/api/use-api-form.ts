import { standardSchemaResolver } from '@hookform/resolvers/standard-schema';
import { type SubmitEvent, useEffect } from 'react';
import {
  type DefaultValues,
  type FieldValues,
  type Path,
  type PathValue,
  useForm,
  type UseFormRegisterReturn,
  type UseFormReturn,
} from 'react-hook-form';
import type * as z from 'zod/mini';
import { ApiFailure, messageOf } from './api-failure.ts';

interface ApiFormOptions<Input extends FieldValues, Output> {
  schema: z.ZodMiniType<Output, Input>;
  /** Leave out on a pre-rendered form, or it would replace what was typed before hydration. */
  defaultValues?: DefaultValues<Input>;
  submit: (values: Output) => Promise<void>;
  /** Shown when a failure comes without an explanation. */
  fallback: string;
}

export interface ApiForm<Input extends FieldValues, Output> {
  form: UseFormReturn<Input, unknown, Output>;
  /** The props of one field, with its error. */
  field: (name: Path<Input>) => UseFormRegisterReturn & { error?: string };
  onSubmit: (event?: SubmitEvent) => void;
  busy: boolean;
  /** A failure that belongs to no field. `type` is its code. */
  failure: { type?: string | number; message?: string } | undefined;
}

/** A form checked with the server's own schema, which shows each refusal beside its cause. */
export function useApiForm<Input extends FieldValues, Output>(
  options: ApiFormOptions<Input, Output>,
): ApiForm<Input, Output> {
  const { schema, defaultValues, submit, fallback } = options;
  const form = useForm<Input, unknown, Output>({
    resolver: standardSchemaResolver(schema),
    reValidateMode: 'onSubmit',
    defaultValues,
  });
  const { errors, isSubmitting } = form.formState;

  function showFailure(error: unknown): void {
    const message = messageOf(error, fallback);
    if (!(error instanceof ApiFailure)) {
      form.setError('root', { message });
      return;
    }

    const problems = Object.entries(error.fields).filter(([name]) => name in form.getValues());
    if (problems.length === 0) form.setError('root', { type: error.code, message });
    problems.forEach(([name, problem], index) =>
      form.setError(name as Path<Input>, { message: problem }, { shouldFocus: index === 0 }),
    );
  }

  const send = form.handleSubmit((values) => submit(values).catch(showFailure));

  return {
    form,
    field: (name) => ({
      ...form.register(name, { onChange: () => form.clearErrors(name) }),
      error: form.getFieldState(name, form.formState).error?.message,
    }),
    onSubmit(event) {
      event?.preventDefault();
      if (!isSubmitting) void send(event);
    },
    busy: isSubmitting,
    failure: errors.root,
  };
}

/** Fills a field once its value is known, unless something has been typed there. */
export function usePrefill<Input extends FieldValues, Output, Name extends Path<Input>>(
  { getValues, setValue }: UseFormReturn<Input, unknown, Output>,
  name: Name,
  value: PathValue<Input, Name> | null | undefined,
): void {
  useEffect(() => {
    if (value && !getValues(name)) setValue(name, value);
  }, [getValues, setValue, name, value]);
}
