import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { Parent } from '../../../../contract/api.ts';
import { MAX_NAME_LENGTH } from '../../../../contract/field-rules.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useAction, type Action } from '../../../shared/use-action.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Form, TextField } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import { useBackTo } from '../../ui/use-back.ts';

type Names = Pick<Parent, 'nickname' | 'name'>;

const FORM_ID = 'profile';

export function ProfileScreen(): ReactNode {
  const { id } = useParams({ from: '/profile/$id' });
  const profile = useApi('GET /parent/findById', { id });
  const goBackTo = useBackTo();
  const save = useAction('PUT /parent/updateInfo', {
    inline: true,
    success: m.profile_saved,
    onSuccess: () => goBackTo('/me'),
  });

  return (
    <Page
      title={m.profile_title()}
      back="/me"
      bottom={
        profile.data && (
          <Button type="submit" form={FORM_ID} busy={save.pending}>
            {m.save()}
          </Button>
        )
      }
    >
      <Loaded query={profile} skeleton={<Skeleton heights={[98, 98]} />}>
        {(parent) => <ProfileForm parent={parent} save={save} />}
      </Loaded>
    </Page>
  );
}

function ProfileForm({ parent, save }: { parent: Parent; save: Action<Names & Pick<Parent, 'id'>> }): ReactNode {
  const { register, handleSubmit, formState } = useForm<Names>({
    mode: 'onBlur',
    values: { nickname: parent.nickname, name: parent.name },
    // A fresher answer may arrive while she is typing.
    resetOptions: { keepDirtyValues: true },
  });
  const rules = { required: m.required(), setValueAs: (text: string) => text.trim() };
  return (
    <Form id={FORM_ID} onSubmit={handleSubmit((names) => save.run({ id: parent.id, ...names }))}>
      <Alert message={save.refusal} />
      <TextField
        label={m.profile_nickname()}
        hint={m.profile_nickname_hint()}
        autoComplete="nickname"
        maxLength={MAX_NAME_LENGTH}
        error={formState.errors.nickname?.message}
        {...register('nickname', rules)}
      />
      <TextField
        label={m.profile_name()}
        hint={m.profile_name_hint()}
        autoComplete="name"
        maxLength={MAX_NAME_LENGTH}
        error={formState.errors.name?.message}
        {...register('name', rules)}
      />
    </Form>
  );
}
