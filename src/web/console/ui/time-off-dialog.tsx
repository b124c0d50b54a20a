import { Checkbox, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import { isDate } from './date-stepper.tsx';
import { FormDialog } from './form-dialog.tsx';
import { PlanPreview } from './plan-preview.tsx';
import { SubstituteFields, type Meetings, type Substitutes } from './substitute-fields.tsx';
import { usePreviewed } from './use-previewed.ts';

interface Props {
  title: string;
  teacherId: string | undefined;
  onClose: () => void;
}

/** The meetings are kept with the choice, so that they stay on screen while it is previewed, or if it is refused. */
interface Cover {
  absenceKey: string;
  meetings: Meetings;
  substitutes: Substitutes;
}

/** Time off can be confirmed only while the preview of the chosen dates and substitutes is shown. */
export function TimeOffDialog({ title, teacherId, onClose }: Props): ReactNode {
  const [dates, setDates] = useSetState({ firstDate: '', lastDate: '' });
  const [hours, setHours] = useSetState({ startTime: '', endTime: '' });
  const [hasHours, setHasHours] = useState(false);
  const absence = { teacherId, ...dates, lastDate: dates.lastDate || dates.firstDate, ...(hasHours && hours) };
  const isComplete = isDate(absence.firstDate) && isDate(absence.lastDate);

  const absenceKey = JSON.stringify(absence);
  const [chosen, setChosen] = useState<Cover>();
  const cover = chosen?.absenceKey === absenceKey ? chosen : undefined;
  const draft = { ...absence, substitutes: cover?.substitutes };
  const take = usePreviewed('POST /console/timeOff', {
    draft: isComplete && draft,
    success: m.console_saved,
    onSuccess: onClose,
  });
  const { preview } = take;
  const meetings = preview?.meetings ?? cover?.meetings ?? [];

  return (
    <FormDialog
      title={title}
      size="lg"
      action={take}
      confirm={m.teaching_confirm()}
      disabled={!preview}
      onSubmit={() => take.run(draft)}
      onClose={onClose}
    >
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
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
      {meetings.length > 0 && (
        <SubstituteFields
          meetings={meetings}
          value={cover?.substitutes ?? []}
          onChange={(substitutes) => setChosen({ absenceKey, meetings, substitutes })}
        />
      )}
      <PlanPreview change={take}>
        {preview && preview.families > 0 && (
          <Text size="sm" fw={600}>
            {m.teaching_families_told({ count: preview.families })}
          </Text>
        )}
      </PlanPreview>
    </FormDialog>
  );
}
