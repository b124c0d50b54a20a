import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { AnnouncementFields } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { toast } from '../../../shared/toasts.ts';
import { useAction } from '../../../shared/use-action.ts';

/** Disabled if the school sends no mail, which the panel about reach explains. */
export function TestButton({ kind, title, body, hasMail }: AnnouncementFields & { hasMail: boolean }): ReactNode {
  const test = useAction('POST /console/announcement/test', {
    onSuccess: ({ to }) => toast(m.announce_test_sent({ to })),
  });
  return (
    <Button
      variant="default"
      disabled={!hasMail}
      loading={test.pending}
      onClick={() => test.run({ kind, title, body })}
    >
      {m.announce_test()}
    </Button>
  );
}
