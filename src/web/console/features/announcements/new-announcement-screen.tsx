import { useLocation } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Audience } from '../../../../contract/api.ts';
import { FAMILY_VIEWS } from '../../../../contract/family-views.ts';
import { m } from '../../../shared/messages.ts';
import { Page } from '../../ui/page.tsx';
import { AnnouncementForm } from './announcement-form.tsx';

export function NewAnnouncementScreen(): ReactNode {
  const audience = useLinkedAudience();
  return (
    <Page title={m.announce_new()}>
      <AnnouncementForm saved={{ kind: 'ANNOUNCEMENT', title: { en: '' }, body: { en: '' }, audience, sendAt: null }} />
    </Page>
  );
}

/** "Announce to these" names a view and its filters in the address. */
function useLinkedAudience(): Audience {
  const { view: named, courseId, teacherId, advisorId } = useLocation().search as Partial<Record<string, string>>;
  const view = FAMILY_VIEWS.find((each) => each === named);
  return view ? { to: 'VIEW', view, filters: { courseId, teacherId, advisorId } } : { to: 'EVERYONE' };
}
