import { Alert, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { TimeOff } from '../../../../contract/api.ts';
import { addDays, dateOf, formatTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { useMe } from '../../ui/me.ts';
import { Section } from '../../ui/page.tsx';
import { formatSpan } from '../../ui/time-off-span.ts';

/** The school's closures, beside a teacher's own time off. */
export function Closures(): ReactNode {
  const query = useApi('GET /console/timeOff', {});
  const { zoneName } = useMe();
  return (
    <Section title={m.teaching_closures()} hint={m.teaching_closures_own_hint({ zone: zoneName })}>
      <Loaded query={query}>
        {(closures) =>
          closures.length === 0 ? (
            <Text c="dimmed">{m.teaching_none_planned()}</Text>
          ) : (
            closures.map((closure) => (
              <Text key={closure.id} fw={600}>
                {ownSpanOf(closure)}
              </Text>
            ))
          )
        }
      </Loaded>
    </Section>
  );
}

function ownSpanOf({ ownStartDateTime, ownEndDateTime }: TimeOff): string {
  return formatSpan(ownStartDateTime, ownEndDateTime);
}

/** The closures that touch the viewer's week. */
export function ClosuresInWeek({ monday }: { monday: string }): ReactNode {
  const closures = useApi('GET /console/timeOff', {}, { refetchInterval: 60_000 }).data ?? [];
  return closures
    .filter(({ ownStartDateTime: start }) => dateOf(start) < addDays(monday, 7))
    .filter(({ ownEndDateTime: end }) => `${dateOf(end)} ${formatTime(end)}` > `${monday} 00:00`)
    .map((closure) => (
      <Alert key={closure.id} role="note">
        {m.teaching_school_closed({ span: ownSpanOf(closure) })}
      </Alert>
    ));
}
