import { Button, Group, Text, TextInput } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useAction } from '../../../shared/use-action.ts';
import { webcalOf } from '../../../shared/webcal.ts';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';

export function CalendarLink(): ReactNode {
  const feed = useApi('GET /console/me/calendarFeed', {});
  const clipboard = useClipboard();
  return (
    <Section title={m.teaching_calendar_title()} hint={m.teaching_calendar_how()}>
      <Loaded query={feed}>
        {({ url }) => (
          <>
            <TextInput
              readOnly
              label={m.teaching_calendar_link()}
              value={url}
              onFocus={(event) => event.currentTarget.select()}
            />
            <Group gap="xs">
              <Button component="a" href={webcalOf(url)}>
                {m.calendar_subscribe()}
              </Button>
              <Button variant="default" onClick={() => clipboard.copy(url)}>
                {clipboard.copied ? m.copy_success() : m.copy()}
              </Button>
              <DialogButton variant="default" label={m.calendar_reset()}>
                {(close) => <ResetDialog onClose={close} />}
              </DialogButton>
            </Group>
          </>
        )}
      </Loaded>
    </Section>
  );
}

function ResetDialog({ onClose }: { onClose: () => void }): ReactNode {
  const reset = useAction('POST /console/me/calendarFeed/reset', {
    inline: true,
    success: m.calendar_reset_done,
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={m.calendar_reset_title()}
      confirm={m.calendar_reset()}
      danger
      action={reset}
      onSubmit={() => reset.run({})}
      onClose={onClose}
    >
      <Text>{m.calendar_reset_warning()}</Text>
    </FormDialog>
  );
}
