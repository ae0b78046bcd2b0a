import type { ComponentProps, ReactElement, SyntheticEvent } from 'react';
import { TextField } from '#web/ui/field.tsx';
import { useCategories } from '../categories/queries.ts';
import { ChoiceField } from '../kit/choice-field.tsx';
import { useStoreProfile } from '../kit/store-profile.ts';
import { ScriptChecklist } from '../scripts/script-checklist.tsx';
import type { CouponValues } from './coupon-values.ts';

const KINDS = [
  { value: 'percent', label: 'A percentage' },
  { value: 'amount', label: 'A fixed amount' },
] as const;

const SCOPES = [
  { value: 'store', label: 'The whole store' },
  { value: 'category', label: 'A category' },
  { value: 'scripts', label: 'Chosen scripts' },
] as const;

interface CouponFieldsProps {
  values: CouponValues;
  errors: Partial<Record<string, string>>;
  onChange: (changes: Partial<CouponValues>) => void;
}

type TextName = Exclude<keyof CouponValues, 'kind' | 'scope' | 'script_ids'>;

function ScopeFields({ values, errors, onChange }: CouponFieldsProps): ReactElement {
  const categories = useCategories();
  const choices = (categories.data ?? []).map(({ id, name }) => ({ value: id, label: name }));
  return (
    <>
      <ChoiceField
        label="Applies to"
        choices={SCOPES}
        value={values.scope}
        error={errors.script_ids}
        onChange={(scope) => onChange({ scope })}
      />
      {values.scope === 'category' && (
        <ChoiceField
          label="Category"
          className="sm:col-start-2"
          choices={[{ value: '', label: 'Choose a category' }, ...choices]}
          value={values.category_id}
          error={categories.isLoadingError ? 'Failed to load categories' : errors.category_id}
          onChange={(category_id) => onChange({ category_id })}
        />
      )}
      {values.scope === 'scripts' && (
        <div className="col-span-full">
          <ScriptChecklist
            chosen={values.script_ids}
            onChange={(script_ids) => onChange({ script_ids })}
          />
        </div>
      )}
    </>
  );
}

export function CouponFields(props: CouponFieldsProps): ReactElement {
  const { values, errors, onChange } = props;
  const { currency } = useStoreProfile();
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll('_', ' ');

  const text = (name: TextName): Omit<ComponentProps<typeof TextField>, 'label'> => ({
    autoComplete: 'off',
    value: values[name],
    error: errors[name],
    onChange: ({ target }) => onChange({ [name]: target.value }),
  });

  function moment(name: 'starts_at' | 'ends_at'): Omit<ComponentProps<typeof TextField>, 'label'> {
    // A date without its time reads as empty, and fires no change.
    const read = ({ currentTarget: field }: SyntheticEvent<HTMLInputElement>): void => {
      const typed = field.validity.badInput ? 'unfinished' : field.value;
      if (typed !== values[name]) onChange({ [name]: typed });
    };
    return {
      type: 'datetime-local',
      max: '9999-12-31T00:00',
      defaultValue: values[name] === 'unfinished' ? '' : values[name],
      error: errors[name],
      onChange: read,
      onKeyUp: read,
      onBlur: read,
    };
  }

  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
      <TextField
        label="Code"
        hint="Buyers can type it in any case."
        autoCapitalize="characters"
        className="col-span-full"
        {...text('code')}
      />
      <ChoiceField
        label="Takes off"
        choices={KINDS}
        value={values.kind}
        onChange={(kind) => onChange({ kind })}
      />
      {values.kind === 'percent' ? (
        <TextField label="Percentage" inputMode="numeric" {...text('percent')} />
      ) : (
        <TextField label={`Amount (${currency})`} inputMode="decimal" {...text('amount')} />
      )}
      <TextField
        label={`Minimum order (${currency}, optional)`}
        hint="The whole cart, after sales and bundles."
        inputMode="decimal"
        {...text('minimum')}
      />
      <ScopeFields {...props} />
      <TextField
        label="Starts (optional)"
        hint={`${zone} time.`}
        className="col-start-1"
        {...moment('starts_at')}
      />
      <TextField label="Ends (optional)" hint={`${zone} time.`} {...moment('ends_at')} />
      <TextField
        label="Uses in total"
        hint="Empty for no limit."
        inputMode="numeric"
        {...text('max_uses')}
      />
      <TextField
        label="Uses per buyer"
        hint="Empty for no limit."
        inputMode="numeric"
        {...text('max_uses_per_buyer')}
      />
    </div>
  );
}
