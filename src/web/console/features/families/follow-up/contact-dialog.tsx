import { Button, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Advisor } from '../../../../../contract/api.ts';
import { trimText } from '../../../../../contract/typed/characters.ts';
import { api } from '../../../../shared/api.ts';
import { m } from '../../../../shared/messages.ts';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { PictureField } from '../../../ui/picture-field.tsx';
import { useRecordForm } from '../../../ui/use-record-form.ts';

export function ContactDialog({ advisor, onClose }: { advisor: Advisor; onClose: () => void }): ReactNode {
  const { id: staffId, name, email, phone, qrCode } = advisor;
  const form = useRecordForm({
    saved: { email, phone, qrCode },
    send: ({ changes }) => api('PUT /console/advisor', { ...changes, staffId }),
    onSaved: onClose,
  });
  const textField = (key: 'email' | 'phone') => ({
    value: form.values[key] ?? '',
    onChange: ({ target: { value } }: { target: { value: string } }) =>
      form.edit({ [key]: trimText(value) ? value : null }),
  });
  return (
    <FormDialog title={m.follow_up_contact()} action={form} onSubmit={form.submit} onClose={onClose}>
      <Text size="sm">{m.follow_up_contact_hint({ name })}</Text>
      <TextInput label={m.console_email()} inputMode="email" autoCapitalize="none" {...textField('email')} />
      <TextInput label={m.school_advisor_phone()} type="tel" maxLength={30} {...textField('phone')} />
      <PictureField label={m.school_advisor_qr()} {...form.field('qrCode')}>
        {form.values.qrCode && (
          <Button variant="subtle" color="red" onClick={() => form.edit({ qrCode: null })}>
            {m.school_advisor_qr_remove()}
          </Button>
        )}
      </PictureField>
    </FormDialog>
  );
}
