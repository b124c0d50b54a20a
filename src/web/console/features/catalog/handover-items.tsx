import { Alert, Button, Checkbox, Group, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { HandoverItem, HandoverObstacle } from '../../../../contract/api.ts';
import { formatDay, formatDayTime, formatWeeklyTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { ownTimeNotes } from '../../ui/substitute-notes.ts';

const OBSTACLES: Record<HandoverObstacle, (names: { teacher: string }) => string> = {
  COURSE_NOT_TAUGHT: m.handover_COURSE_NOT_TAUGHT,
  OFF_THE_GRID: m.handover_OFF_THE_GRID,
  SLOT_NOT_OFFERED: m.handover_SLOT_NOT_OFFERED,
  SLOT_TAKEN: m.handover_SLOT_TAKEN,
  TEACHER_AWAY: m.handover_TEACHER_AWAY,
  TEACHER_BUSY: m.handover_TEACHER_BUSY,
  CHILD_BUSY: m.handover_CHILD_BUSY,
};

interface Props {
  items: HandoverItem[];
  /** The two teachers' names. */
  from: string;
  to: string;
  chosenIds: string[];
  /** Undefined chooses every item that fits. */
  onChoose: (ids: string[] | undefined) => void;
}

/** What fits, each with a box to leave it out, and what clashes, each with its reason and who is free. */
export function HandoverItems({ items, from, to, chosenIds, onChoose }: Props): ReactNode {
  if (items.length === 0) return <Text>{m.handover_nothing({ teacher: from })}</Text>;
  const fitting = items.filter(({ obstacle }) => !obstacle);
  const clashing = items.flatMap(({ obstacle, ...item }) => (obstacle ? { ...item, obstacle } : []));
  const isAll = fitting.every(({ id }) => chosenIds.includes(id));
  const fitsTitle = m.handover_fits({ teacher: to, count: fitting.length });
  const clashesTitle = m.handover_clashes({ teacher: from, count: clashing.length });

  return (
    <>
      {clashing.length > 0 && (
        <Paper component="section" aria-label={clashesTitle} p="sm" bg="var(--page)">
          <Text fw={700} c="orange">
            {clashesTitle}
          </Text>
          <Stack component="ul" gap="xs" m={0} mt="xs" p={0} style={{ listStyle: 'none' }}>
            {clashing.map((item) => (
              <li key={item.id}>
                <Text size="sm" fw={600} style={{ overflowWrap: 'anywhere' }}>
                  {nameOf(item)}
                </Text>
                <Text size="sm">{whyNot(item, to)}</Text>
              </li>
            ))}
          </Stack>
        </Paper>
      )}
      {fitting.length > 0 && (
        <Stack component="section" aria-label={fitsTitle} gap="xs">
          <Group justify="space-between">
            <Text fw={700}>{fitsTitle}</Text>
            <Button variant="transparent" size="compact-sm" px={0} onClick={() => onChoose(isAll ? [] : undefined)}>
              {isAll ? m.handover_choose_none() : m.handover_choose_all()}
            </Button>
          </Group>
          {priceChanges(fitting).map((change) => (
            <Alert key={change} color="orange" role="note" py="xs">
              {change}
            </Alert>
          ))}
          {fitting.map((item) => (
            <Checkbox
              key={item.id}
              label={nameOf(item)}
              description={<Notes item={item} from={from} to={to} />}
              styles={{ label: { fontWeight: 600, overflowWrap: 'anywhere' } }}
              checked={chosenIds.includes(item.id)}
              onChange={({ target }) =>
                onChoose(target.checked ? [...chosenIds, item.id] : chosenIds.filter((id) => id !== item.id))
              }
            />
          ))}
        </Stack>
      )}
    </>
  );
}

function Notes({ item, from, to }: { item: HandoverItem } & Pick<Props, 'from' | 'to'>): ReactNode {
  // Leave out a time that the new teacher offers and that reads the same on her clock.
  const ownTimes = item.ownTimes.filter((own) => !own.offersTime || !item.startDateTimes.includes(own.startDateTime));
  return (
    <>
      {notesOn(item, to).map((note) => (
        <Text key={note} span inherit display="block">
          {note}
        </Text>
      ))}
      {ownTimes.map((own) => (
        <Text key={own.startDateTime} span inherit display="block" c={own.offersTime ? undefined : 'orange'}>
          {m.handover_own_time({ teacher: to, notes: ownTimeNotes(own) })}
        </Text>
      ))}
      {item.othersWait && (
        <Text span inherit display="block" c="orange">
          {m.handover_others_wait({ teacher: from })}
        </Text>
      )}
      {item.staying.map((date) => (
        <Text key={date.startDateTime} span inherit display="block" c="orange">
          {m.handover_staying({ when: formatDayTime(date.startDateTime), teacher: from, why: whyNot(date, to) })}
        </Text>
      ))}
    </>
  );
}

function nameOf({ kind, standing, startDateTimes, studentNicknames, courseName }: HandoverItem): string {
  const isOneDate = kind === 'LESSON' || standing === 'TRIAL';
  const when = startDateTimes.map(isOneDate ? formatDayTime : formatWeeklyTime).join(', ');
  const children = studentNicknames.join(', ');
  return [when, kind === 'GROUP' && m.handover_group(), children, courseName].filter(Boolean).join(' · ');
}

/** A price follows from the course and the teacher, so each course's change is said once. */
function priceChanges(items: HandoverItem[]): string[] {
  const changes = items.flatMap(({ courseName: course, cost }) =>
    cost ? m.handover_cost({ course, from: m.lessons({ count: cost.from }), to: m.lessons({ count: cost.to }) }) : [],
  );
  return [...new Set(changes)];
}

function notesOn(item: HandoverItem, to: string): string[] {
  const { kind, standing, againDateTime, followsOtherClock, clockChange } = item;
  if (kind === 'LESSON') return [m.handover_single()];
  if (standing === 'TRIAL') return [m.handover_trial()];
  return [
    standing === 'HELD' ? m.handover_held() : datesOf(item),
    againDateTime && m.handover_again({ day: formatDay(againDateTime) }),
    clockChange
      ? m.handover_clock_change({
          teacher: to,
          day: formatDay(clockChange.to),
          from: formatWeeklyTime(clockChange.from),
          to: formatWeeklyTime(clockChange.to),
        })
      : followsOtherClock && m.handover_clock({ teacher: to }),
  ].filter((note) => typeof note === 'string');
}

function datesOf({ kind, startDateTimes: [first = ''], lastDateTime, lessons: count, meetings }: HandoverItem): string {
  const day = formatDay(first);
  if (kind === 'GROUP') return m.handover_group_from({ day, meetings, count });
  if (!lastDateTime) return m.handover_from({ day, count });
  const last = formatDay(lastDateTime);
  return last === day ? m.handover_only({ day, count }) : m.handover_between({ day, last, count });
}

function whyNot(
  { obstacle, freeTeachers }: Omit<HandoverItem['staying'][number], 'startDateTime'>,
  to: string,
): string {
  const reason = OBSTACLES[obstacle]({ teacher: to });
  const teachers = freeTeachers.map(({ nickname }) => nickname).join(', ');
  return teachers ? m.handover_free({ reason, teachers }) : m.handover_nobody_free({ reason });
}
