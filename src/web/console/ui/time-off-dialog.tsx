import { Badge, Checkbox, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import type { AffectedLesson } from '../../../contract/api.ts';
import { formatDayTime } from '../../shared/dates.ts';
import { m } from '../../shared/messages.ts';
import { useApi } from '../../shared/queries.ts';
import { useAction } from '../../shared/use-action.ts';
import { isDate } from './date-stepper.tsx';
import { FormDialog } from './form-dialog.tsx';
import { Loaded } from './loaded.tsx';

/** A closure of weeks takes hundreds, and the button must stay within reach. */
const MAX_LISTED = 30;

interface Props {
  title: string;
  teacherId: string | undefined;
  onClose: () => void;
}

/** It can be confirmed only while the lessons that these very dates take away are on screen. */
export function TimeOffDialog({ title, teacherId, onClose }: Props): ReactNode {
  const [dates, setDates] = useSetState({ firstDate: '', lastDate: '' });
  const [hours, setHours] = useSetState({ startTime: '', endTime: '' });
  const [hasHours, setHasHours] = useState(false);
  const absence = { teacherId, ...dates, lastDate: dates.lastDate || dates.firstDate, ...(hasHours && hours) };
  const isComplete = isDate(absence.firstDate) && isDate(absence.lastDate);
  const preview = useApi('GET /console/timeOff/preview', absence, {
    enabled: isComplete,
    gcTime: 0,
    meta: { quiet: true },
  });
  const take = useAction('POST /console/timeOff', { inline: true, success: m.console_saved, onSuccess: onClose });

  return (
    <FormDialog
      title={title}
      action={take}
      confirm={m.teaching_confirm()}
      disabled={!preview.isSuccess}
      onSubmit={() => take.run(absence)}
      onClose={onClose}
    >
      <SimpleGrid cols={2}>
        <TextInput
          type="date"
          label={m.teaching_first_day()}
          required
          value={dates.firstDate}
          onChange={({ target }) => setDates({ firstDate: target.value })}
        />
        <TextInput
          type="date"
          label={m.teaching_last_day()}
          value={dates.lastDate}
          min={dates.firstDate}
          onChange={({ target }) => setDates({ lastDate: target.value })}
        />
      </SimpleGrid>
      <Checkbox
        label={m.teaching_some_hours()}
        checked={hasHours}
        onChange={({ target }) => setHasHours(target.checked)}
      />
      {hasHours && (
        <SimpleGrid cols={2}>
          <TextInput
            type="time"
            label={m.teaching_from_time()}
            value={hours.startTime}
            onChange={({ target }) => setHours({ startTime: target.value })}
          />
          <TextInput
            type="time"
            label={m.teaching_until_time()}
            value={hours.endTime}
            onChange={({ target }) => setHours({ endTime: target.value })}
          />
        </SimpleGrid>
      )}
      <div aria-live="polite">
        {isComplete && (
          <Loaded query={preview}>{(lessons) => <Affected lessons={lessons} namesTeachers={!teacherId} />}</Loaded>
        )}
      </div>
    </FormDialog>
  );
}

function Affected({ lessons, namesTeachers }: { lessons: AffectedLesson[]; namesTeachers: boolean }): ReactNode {
  if (lessons.length === 0) return <Text>{m.teaching_nobody_affected()}</Text>;
  return (
    <Stack gap={6}>
      <Text fw={600}>{m.teaching_affected({ count: lessons.length })}</Text>
      <Stack component="ul" gap={6} m={0} p={0} style={{ listStyle: 'none' }}>
        {lessons
          .slice(0, MAX_LISTED)
          .map(({ id, startDateTime, studentNickname, teacherNickname, courseName, final }) => (
            <Text key={id} component="li" size="sm">
              {[formatDayTime(startDateTime), studentNickname, namesTeachers ? teacherNickname : courseName].join(
                ' · ',
              )}
              {final && (
                <Badge color="orange" ml="xs">
                  {m.teaching_final()}
                </Badge>
              )}
            </Text>
          ))}
      </Stack>
      {lessons.length > MAX_LISTED && <Text size="sm">{m.teaching_more({ count: lessons.length - MAX_LISTED })}</Text>}
      <Text size="sm" c="dimmed">
        {m.teaching_nobody_charged()}
      </Text>
    </Stack>
  );
}
