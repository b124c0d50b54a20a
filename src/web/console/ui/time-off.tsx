import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { TimeOff } from '../../../contract/api.ts';
import { addDays, dateOf, formatDate, formatDateTime, formatTime } from '../../shared/dates.ts';
import { m } from '../../shared/messages.ts';
import { useApi } from '../../shared/queries.ts';
import { useAction } from '../../shared/use-action.ts';
import { DialogButton } from './dialog-button.tsx';
import { FormDialog } from './form-dialog.tsx';
import { Loaded } from './loaded.tsx';
import { Section } from './page.tsx';
import { TimeOffDialog } from './time-off-dialog.tsx';

/** A teacher's time off. With no teacher, the closures of the whole school. */
export function TimeOffSection({ teacherId }: { teacherId?: string }): ReactNode {
  const query = useApi('GET /console/timeOff', { teacherId });
  const [title, hint, add] = teacherId
    ? [m.teaching_time_off(), m.teaching_time_off_hint(), m.teaching_take_time_off()]
    : [m.teaching_closures(), m.teaching_closures_hint(), m.teaching_close_school()];

  return (
    <Section
      title={title}
      hint={hint}
      actions={
        <DialogButton label={add}>
          {(close) => <TimeOffDialog title={add} teacherId={teacherId} onClose={close} />}
        </DialogButton>
      }
    >
      <Loaded query={query}>
        {(list) =>
          list.length === 0 ? (
            <Text c="dimmed">{m.teaching_none_planned()}</Text>
          ) : (
            list.map((timeOff) => (
              <Group key={timeOff.id} justify="space-between" wrap="nowrap">
                <Text fw={600}>{formatSpan(timeOff)}</Text>
                <DialogButton label={m.teaching_undo()} variant="default" flex="none">
                  {(close) => <UndoDialog timeOff={timeOff} onClose={close} />}
                </DialogButton>
              </Group>
            ))
          )
        }
      </Loaded>
    </Section>
  );
}

function UndoDialog({ timeOff, onClose }: { timeOff: TimeOff; onClose: () => void }): ReactNode {
  const undo = useAction('DELETE /console/timeOff', { inline: true, success: m.teaching_undone, onSuccess: onClose });
  return (
    <FormDialog
      title={formatSpan(timeOff)}
      action={undo}
      confirm={m.teaching_undo()}
      onSubmit={() => undo.run({ timeOffId: timeOff.id })}
      onClose={onClose}
    >
      <Text>{m.teaching_undo_text()}</Text>
    </FormDialog>
  );
}

/** Whole days end at the midnight after the last of them, which is not how people say it. */
function formatSpan({ startDateTime: start, endDateTime: end }: TimeOff): string {
  if (formatTime(start) !== '00:00' || formatTime(end) !== '00:00')
    return `${formatDateTime(start)} – ${dateOf(end) === dateOf(start) ? formatTime(end) : formatDateTime(end)}`;
  const lastDate = addDays(end, -1);
  return lastDate === dateOf(start) ? formatDate(start) : `${formatDate(start)} – ${formatDate(lastDate)}`;
}
