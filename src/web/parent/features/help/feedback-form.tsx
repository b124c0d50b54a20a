import { useId, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import letter from '../../../../../assets/art/love-letter.svg';
import { MAX_FEEDBACK_LENGTH, MAX_NAME_LENGTH } from '../../../../contract/field-rules.ts';
import { readPhone } from '../../../../contract/typed/addresses.ts';
import { mobileLabel } from '../../../shared/labels.ts';
import { m } from '../../../shared/messages.ts';
import { useParent } from '../../../shared/queries.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Form, TextArea, TextField } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { requiredText, trimmed } from '../../ui/text-rules.ts';
import { Lead } from './lead.tsx';

export function FeedbackForm({ onSent }: { onSent: () => void }): ReactNode {
  const formId = useId();
  const parent = useParent().data;
  const send = useAction('POST /feedback', { inline: true, onSuccess: onSent });
  const { register, control, handleSubmit, formState } = useForm({
    mode: 'onBlur',
    values: { name: parent?.name ?? '', phone: (parent && mobileLabel(parent)) ?? '', message: '' },
    // The parent's details may load after typing has begun.
    resetOptions: { keepDirtyValues: true },
  });
  const { errors } = formState;
  const message = useWatch({ control, name: 'message' });

  return (
    <Page
      title={m.footer_feedback()}
      back
      bottom={
        <Button type="submit" form={formId} busy={send.pending}>
          {m.help_feedback_send()}
        </Button>
      }
    >
      <Alert message={send.refusal} />
      <Lead art={letter}>{m.help_feedback_summary()}</Lead>
      <Form id={formId} onSubmit={handleSubmit(send.run)}>
        <TextField
          label={m.help_feedback_name()}
          autoComplete="name"
          maxLength={MAX_NAME_LENGTH}
          error={errors.name?.message}
          {...register('name', requiredText(m.help_feedback_name_missing()))}
        />
        <TextField
          label={m.help_feedback_phone()}
          type="tel"
          autoComplete="tel"
          error={errors.phone?.message}
          {...register('phone', {
            ...trimmed,
            validate: (text) => Boolean(readPhone(text)) || m.help_feedback_phone_malformed(),
          })}
        />
        <TextArea
          label={m.help_feedback_message()}
          rows={6}
          maxLength={MAX_FEEDBACK_LENGTH}
          hint={`${message.length} / ${MAX_FEEDBACK_LENGTH}`}
          error={errors.message?.message}
          {...register('message', requiredText(m.must_input()))}
        />
      </Form>
    </Page>
  );
}
