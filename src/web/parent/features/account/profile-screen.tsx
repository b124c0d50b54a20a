import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { PARENT_FORM, ParentForm } from '../../ui/parent-form.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import { useBackTo } from '../../ui/use-back.ts';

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
          <Button type="submit" form={PARENT_FORM} busy={save.pending}>
            {m.save()}
          </Button>
        )
      }
    >
      <Alert message={save.refusal} />
      <Loaded query={profile} skeleton={<Skeleton heights={[98, 98]} />}>
        {(parent) => <ParentForm stored={parent} onSubmit={(names) => save.run({ id, ...names })} />}
      </Loaded>
    </Page>
  );
}
