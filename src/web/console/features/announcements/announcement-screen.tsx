import { Alert, Button, Group } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Announcement } from '../../../../contract/api.ts';
import { api } from '../../../shared/api.ts';
import { formatDateTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useStore } from '../../../shared/store.ts';
import { useIdParam } from '../../ui/address.ts';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { StatusBadge } from '../../ui/status-badge.tsx';
import { unsavedForms } from '../../ui/unsaved.ts';
import { AnnouncementForm } from './announcement-form.tsx';
import { KINDS, sayAudience, sayTitle, statusOf } from './labels.ts';
import { Outcomes, WHILE_SENDING_MS } from './outcomes.tsx';
import { Wording } from './wording.tsx';

export function AnnouncementScreen(): ReactNode {
  const announcementId = useIdParam();
  const query = useApi(
    'GET /console/announcement',
    { announcementId },
    { refetchInterval: ({ state }) => (state.data?.outcomes.WAITING ? WHILE_SENDING_MS : false) },
  );
  return <Loaded query={query}>{(announcement) => <Details key={announcementId} {...announcement} />}</Loaded>;
}

function Details(announcement: Announcement): ReactNode {
  const { id, kind, title, body, audience, status, dateTime, author } = announcement;
  // If the announcement is sent or cancelled during an edit, keep the form until the user discards it.
  const [hasForm, setHasForm] = useState(status === 'SCHEDULED');
  const isTyping = useStore(unsavedForms).length > 0;
  const isOvertaken = status !== 'SCHEDULED' && hasForm && isTyping;
  return (
    <Page
      title={sayTitle(title)}
      hint={
        <Group gap="xs">
          <StatusBadge {...statusOf(announcement)} />
          {[KINDS[kind].name(), sayAudience(announcement), formatDateTime(dateTime), author].join(' · ')}
        </Group>
      }
      actions={
        status === 'SCHEDULED' && (
          <ConfirmButton
            label={m.announce_cancel()}
            title={m.announce_cancel()}
            text={m.announce_cancel_text()}
            task={() => api('POST /console/announcement/cancel', { announcementId: id })}
          />
        )
      }
    >
      {isOvertaken && (
        <Alert color="orange">
          <Group justify="space-between" gap="xs">
            {status === 'SENT' ? m.announce_sent_meanwhile() : m.announce_cancelled_meanwhile()}
            <Button variant="default" size="xs" onClick={() => setHasForm(false)}>
              {m.announce_drop_changes()}
            </Button>
          </Group>
        </Alert>
      )}
      {status === 'SENT' && <Outcomes announcement={announcement} />}
      {status === 'SCHEDULED' || isOvertaken ? (
        <AnnouncementForm id={id} saved={{ kind, title, body, audience, sendAt: dateTime.slice(0, 16) }} />
      ) : (
        <Section title={m.announce_message()}>
          <Wording title={title} body={body} />
        </Section>
      )}
    </Page>
  );
}
