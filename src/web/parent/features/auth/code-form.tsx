import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { CountryCodeEntry } from '../../../../contract/api.ts';
import { currentLanguage } from '../../../shared/locale.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useTask } from '../../../shared/use-action.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Form } from '../../ui/fields.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import { EmailField, MobileField } from './address-fields.tsx';
import { CodeField } from './code-field.tsx';
import { readCodeRequest, spendCodeRequest, type Channel, type Purpose, type Recipient } from './code-requests.ts';
import { likelyCountry } from './likely-country.ts';
import type { Proof } from './proof.ts';
import { sendCode } from './send-code.ts';

interface Props {
  purpose: Purpose;
  channel: Channel;
  /** The parent's country, if known, to preselect. */
  region?: string | null;
  submitLabel: string;
  submit: (proof: Proof) => Promise<unknown>;
  success?: () => string;
}

/** An address, a code sent to it, and a button: for logging in, and for changing the address. */
export function CodeForm(props: Props): ReactNode {
  const byMobile = props.channel === 'mobile';
  const countries = useApi('GET /mobile/findAllCountryCode', { language: currentLanguage() }, { enabled: byMobile });
  if (!byMobile) return <ReadyForm {...props} />;
  return (
    <Loaded query={countries} skeleton={<Skeleton heights={[98, 98, 52]} />}>
      {(list) => <ReadyForm {...props} countries={list} />}
    </Loaded>
  );
}

function ReadyForm({
  purpose,
  channel,
  region,
  countries,
  submitLabel,
  submit,
  success,
}: Props & { countries?: CountryCodeEntry[] }): ReactNode {
  const name = `${purpose}-${channel}` as const;
  const earlier = readCodeRequest(name);
  const form = useForm<Proof>({
    mode: 'onBlur',
    defaultValues: {
      address: earlier?.address ?? '',
      country: countries && likelyCountry(countries, earlier?.country?.region ?? region),
      otp: '',
    },
  });
  const sending = useTask((recipient: Recipient) => sendCode(name, recipient), {
    inline: true,
    success: m.auth_code_sent,
    onSuccess: () => form.setFocus('otp'),
  });
  const submitting = useTask(submit, {
    inline: true,
    success,
    onSuccess() {
      spendCodeRequest(name);
      // Also ends the checking of every keystroke, which would call the emptied code an error.
      form.reset({ ...form.getValues(), otp: '' });
    },
  });

  async function askForCode(): Promise<void> {
    if (!(await form.trigger('address', { shouldFocus: true }))) return;
    submitting.reset();
    form.clearErrors('otp');
    sending.run(form.getValues());
  }

  function submitProof(proof: Proof): void {
    sending.reset();
    submitting.run(proof);
  }

  return (
    <Form onSubmit={form.handleSubmit(submitProof)}>
      <Alert message={submitting.refusal ?? sending.refusal} />
      {countries ? (
        <MobileField
          form={form}
          countries={countries}
          label={purpose === 'login' ? m.auth_mobile() : m.security_new_mobile()}
        />
      ) : (
        <EmailField form={form} label={purpose === 'login' ? m.auth_email() : m.security_new_email()} />
      )}
      <CodeField form={form} name={name} sending={sending.pending} onSend={() => void askForCode()} />
      <Button type="submit" busy={submitting.pending}>
        {submitLabel}
      </Button>
    </Form>
  );
}
