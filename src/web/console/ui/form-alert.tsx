import { Alert, Anchor, Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import { useStored } from '../../shared/storage.ts';
import { RefusalAlert } from './refusal-alert.tsx';
import type { Saving } from './use-saving.ts';

/** Why a form was not saved. An edit conflict blocks saving until the user picks a version. */
export function FormAlert({ form: { refusal, conflict } }: { form: Pick<Saving, 'refusal' | 'conflict'> }): ReactNode {
  if (useStored('consoleToken') === null)
    return (
      <Alert color="orange">
        {m.console_session_ended()}{' '}
        <Anchor href="/console" target="_blank" inherit underline="always">
          {m.console_log_in()}
        </Anchor>
      </Alert>
    );
  if (!conflict) return <RefusalAlert text={refusal} />;
  return (
    <Alert color="orange" title={m.console_conflict_title()} ref={showAll}>
      <Stack gap="xs">
        <Text size="sm">{m.console_conflict_text()}</Text>
        <Stack component="dl" m={0} gap={4}>
          {conflict.conflicts.map(({ label, value }, index) => (
            <div key={index}>
              <Text component="dt" size="sm" display="inline" mr={6}>
                {label}
              </Text>
              <Text component="dd" size="sm" fw={700} display="inline" style={{ overflowWrap: 'anywhere' }}>
                {value}
              </Text>
            </div>
          ))}
        </Stack>
        <Group gap="xs">
          <Button variant="default" size="xs" onClick={() => conflict.choose('mine')}>
            {m.console_conflict_mine()}
          </Button>
          <Button variant="default" size="xs" onClick={() => conflict.choose('theirs')}>
            {m.console_conflict_theirs()}
          </Button>
        </Group>
      </Stack>
    </Alert>
  );
}

export function showAll(alert: HTMLElement | null): void {
  alert?.scrollIntoView({ block: 'nearest' });
}
