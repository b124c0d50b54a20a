import type { ReactNode } from 'react';
import { useWatch, type UseFormReturn } from 'react-hook-form';
import type { CountryCodeEntry } from '../../../../contract/api.ts';
import { internationalDigits, readEmail, readMobile } from '../../../../contract/typed/addresses.ts';
import { m } from '../../../shared/messages.ts';
import { TextField } from '../../ui/fields.tsx';
import { CountryPicker } from './country-picker.tsx';
import { mainCountry } from './likely-country.ts';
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
    // A country code left in the typed number would override the one just picked.
    const typed = form.getValues('address');
    const own = internationalDigits(typed) && readMobile(typed, undefined, countries);
    if (own) form.setValue('address', own.mobile);
    form.setValue('country', country);
    if (form.getValues('address')) void form.trigger('address');
    else form.clearErrors('address');
  }

  /** The picker follows a number that brings its own country code. */
  function followNumber(): void {
    const whole = internationalDigits(form.getValues('address'));
    if (!whole || (chosen && whole.startsWith(chosen.code))) return;
    const sharing = countries.filter(({ code }) => whole.startsWith(code));
    if (sharing.length > 0) form.setValue('country', mainCountry(sharing));
  }

  return (
    <TextField
      label={label}
      type="tel"
      autoComplete="tel-national"
      error={form.formState.errors.address?.message}
      before={<CountryPicker countries={countries} chosen={chosen} onPick={pick} />}
      {...registerChecked(
        form,
        'address',
        (mobile, { country }) => checkMobile(mobile, country, countries),
        followNumber,
      )}
    />
  );
}

function checkEmail(email: string): true | string {
  if (!email) return m.required();
  return Boolean(readEmail(email)) || m.invalid_email();
}

function checkMobile(mobile: string, country: CountryCodeEntry | undefined, served: CountryCodeEntry[]): true | string {
  const whole = internationalDigits(mobile);
  if (whole && !served.some(({ code }) => whole.startsWith(code))) return m.auth_country_not_served();
  if (!country) return m.auth_country_required();
  if (!mobile) return m.required();
  return Boolean(readMobile(mobile, country.code, served)) || m.auth_invalid_mobile();
}
