import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { useMe } from '../../ui/me.ts';
import { Page } from '../../ui/page.tsx';
import { TeacherForm } from './teacher-form.tsx';

export function ProfileScreen(): ReactNode {
  const teacher = useApi('GET /console/teacher', { teacherId: String(useMe().teacherId) });
  return (
    <Page title={m.catalog_profile()}>
      <Loaded query={teacher}>{(loaded) => <TeacherForm teacher={loaded} isOwn />}</Loaded>
    </Page>
  );
}
