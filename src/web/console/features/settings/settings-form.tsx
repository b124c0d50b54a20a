import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { SettingChanges } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Section } from '../../ui/page.tsx';
import { RefusalAlert } from '../../ui/refusal-alert.tsx';

interface Props {
  title: string;
  hint?: string;
  /** What its Save button sends. */
  changes: SettingChanges;
  onSaved?: () => void;
  children: ReactNode;
}

export function SettingsForm({ title, hint, changes, onSaved, children }: Props): ReactNode {
  const save = useAction('PUT /console/settings', { inline: true, success: m.console_saved, onSuccess: onSaved });
  return (
    <Section title={title} hint={hint}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          save.run(changes);
        }}
      >
        <Stack>
          {children}
          <RefusalAlert text={save.refusal} />
          <Group justify="flex-end">
            <Button type="submit" loading={save.pending} disabled={Object.keys(changes).length === 0}>
              {m.console_save()}
            </Button>
          </Group>
        </Stack>
      </form>
    </Section>
  );
}
