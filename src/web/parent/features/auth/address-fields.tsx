import type { ReactNode } from 'react';
import { useWatch, type UseFormReturn } from 'react-hook-form';
import type { CountryCodeEntry } from '../../../../contract/api.ts';
import { isEmail, isPlausibleMobile } from '../../../../contract/field-rules.ts';
import { m } from '../../../shared/messages.ts';
import { TextField } from '../../ui/fields.tsx';
import { CountryPicker } from './country-picker.tsx';
import type { Proof } from './proof.ts';
import { registerChecked } from './register-checked.ts';

interface Props {
  form: UseFormReturn<Proof>;
  label: string;
}

export function EmailField({ form, label }: Props): ReactNode {
  return (
    <TextField
      label={label}
      inputMode="email"
      autoComplete="email"
      autoCapitalize="none"
      spellCheck={false}
      error={form.formState.errors.address?.message}
      {...registerChecked(form, 'address', checkEmail)}
    />
  );
}

export function MobileField({ form, label, countries }: Props & { countries: CountryCodeEntry[] }): ReactNode {
  const chosen = useWatch({ control: form.control, name: 'country' });

  function pick(country: CountryCodeEntry): void {
    form.setValue('country', country);
    if (form.getValues('address')) void form.trigger('address');
    else form.clearErrors('address');
  }

  return (
    <TextField
      label={label}
      type="tel"
      autoComplete="tel-national"
      error={form.formState.errors.address?.message}
      before={<CountryPicker countries={countries} chosen={chosen} onPick={pick} />}
      {...registerChecked(form, 'address', checkMobile)}
    />
  );
}

function checkEmail(email: string): true | string {
  if (!email) return m.required();
  return isEmail(email) || m.invalid_email();
}

function checkMobile(mobile: string, { country }: Proof): true | string {
  if (!country) return m.auth_country_required();
  if (!mobile) return m.required();
  return isPlausibleMobile(country.code, mobile) || m.auth_invalid_mobile();
}
