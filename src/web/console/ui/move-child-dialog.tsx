import { Checkbox, Radio, Stack, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Output } from '../../../contract/api.ts';
import { formatWeeklyTime } from '../../shared/dates.ts';
import { m } from '../../shared/messages.ts';
import { useApi } from '../../shared/queries.ts';
import { newRequestId } from '../../shared/request-id.ts';
import { FormDialog } from './form-dialog.tsx';
import { describeNews } from './group-news.ts';
import { Loaded } from './loaded.tsx';
import { list } from './plan-lists.ts';
import { PlanPreview } from './plan-preview.tsx';
import { usePreviewed } from './use-previewed.ts';

interface Props {
  familyId: string;
  enrollmentId: string;
  child: string;
  onClose: () => void;
}

export function MoveChildDialog({ familyId, enrollmentId, child, onClose }: Props): ReactNode {
  const [requestId] = useState(newRequestId);
  const [groupId, setGroupId] = useState('');
  const [firstDate, setFirstDate] = useState('');
  const [accepted, setAccepted] = useState('');
  const groups = useApi('GET /console/family/groups', { familyId, enrollmentId });
  const draft = { familyId, enrollmentId, groupId, firstDate: firstDate || undefined };
  const move = usePreviewed('POST /console/family/group/move', {
    draft: groupId !== '' && draft,
    success: m.groups_moved,
    onSuccess: onClose,
  });
  const { preview } = move;
  const missed = preview?.missedLessons ?? [];
  // Acceptance is tied to this list of lessons, so a preview with another list asks again.
  const isAccepted = accepted === missed.join();

  return (
    <FormDialog
      title={m.groups_move_title({ child })}
      confirm={m.groups_move_confirm()}
      size="lg"
      disabled={!preview || (missed.length > 0 && !isAccepted)}
      action={move}
      onClose={onClose}
      onSubmit={() => move.run({ ...draft, requestId, acceptMissed: missed.length })}
    >
      <Loaded query={groups}>
        {(rows) => (
          <Radio.Group
            label={m.groups_to()}
            description={m.groups_family_clock()}
            value={groupId}
            onChange={setGroupId}
          >
            <Stack gap="xs" mt="xs">
              {rows.map((group) => (
                <Radio
                  key={group.id}
                  value={group.id}
                  disabled={group.joined}
                  label={`${group.times.map(formatWeeklyTime).join(', ')} · ${group.teacherNickname}`}
                  description={standingOf(group)}
                />
              ))}
              {rows.every(({ joined }) => joined) && <Text size="sm">{m.groups_no_other()}</Text>}
            </Stack>
          </Radio.Group>
        )}
      </Loaded>
      <TextInput
        type="date"
        label={m.groups_from()}
        description={m.groups_move_from_hint()}
        inputWrapperOrder={['label', 'input', 'description']}
        value={firstDate}
        onChange={(event) => setFirstDate(event.target.value)}
      />
      <PlanPreview change={move} lead={[{ ...list(m.groups_missed, missed, (name) => [name]), isLoss: true }]}>
        {preview && <Text size="sm">{[m.groups_move_note(), ...describeNews(preview)].join(' · ')}</Text>}
      </PlanPreview>
      {missed.length > 0 && (
        <Checkbox
          label={m.groups_accept_missed({ child })}
          checked={isAccepted}
          onChange={(event) => setAccepted(event.target.checked ? missed.join() : '')}
        />
      )}
    </FormDialog>
  );
}

function standingOf({ joined, seatsLeft, nextLessonName }: Output<'GET /console/family/groups'>[number]): string {
  const seats = seatsLeft > 0 ? m.group_seats_left({ count: seatsLeft }) : m.group_no_seats();
  const next = nextLessonName && m.groups_next_lesson({ lesson: nextLessonName });
  return [joined ? m.groups_present() : seats, next].filter(Boolean).join(' · ');
}
