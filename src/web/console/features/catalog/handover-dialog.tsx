import { NativeSelect, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { EditedTeacher, HandoverItem, Input } from '../../../../contract/api.ts';
import { addDays, mondayOf } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { newRequestId } from '../../../shared/request-id.ts';
import { isDate } from '../../ui/date-stepper.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { useMe } from '../../ui/me.ts';
import { listsOf } from '../../ui/plan-lists.ts';
import { PlanPreview } from '../../ui/plan-preview.tsx';
import { usePreviewed } from '../../ui/use-previewed.ts';
import { HandoverItems } from './handover-items.tsx';

type Lists = Pick<Input<'POST /console/teacher/handover'>, 'weeklyTimeIds' | 'groupIds' | 'meetingIds'>;

/** The items are kept with the choice, so that they stay on screen while it is previewed, or if it is refused. */
interface Choice {
  items: HandoverItem[];
  ids: string[];
}

/** A handover can be confirmed only while the preview of the chosen teacher, date and items is shown. */
export function HandoverDialog({ teacher, onClose }: { teacher: EditedTeacher; onClose: () => void }): ReactNode {
  const teachers = useApi('GET /console/teachers', {}).data ?? [];
  const others = teachers.filter(({ id, archived }) => id !== teacher.id && !archived);
  const nextMonday = addDays(mondayOf(useMe().now), 7);
  const [terms, setTerms] = useState({ toTeacherId: '', firstDate: nextMonday });
  const [choice, setChoice] = useState<Choice>();
  const [requestId, setRequestId] = useState(newRequestId);
  // New terms need a new request id, because the last attempt may have succeeded without an answer.
  function choose(next: Choice | undefined, changes: Partial<typeof terms> = {}): void {
    setTerms({ ...terms, ...changes });
    setChoice(next);
    setRequestId(newRequestId());
  }

  const draft = { teacherId: teacher.id, ...terms, ...(choice && listsFrom(choice)) };
  const give = usePreviewed('POST /console/teacher/handover', {
    draft: terms.toTeacherId !== '' && isDate(terms.firstDate) && draft,
    success: m.handover_done,
    onSuccess: onClose,
  });
  const { preview } = give;
  const items = preview?.items ?? choice?.items;
  const chosenIds = choice?.ids ?? items?.filter(({ obstacle }) => !obstacle).map(({ id }) => id) ?? [];
  const hasMore = preview && (listsOf(preview).length > 0 || give.hasChanged);

  return (
    <FormDialog
      title={m.handover_title({ teacher: teacher.nickname })}
      size="lg"
      action={{ ...give, isEdited: false }}
      confirm={m.handover_confirm()}
      disabled={!preview?.items.some(({ chosen, obstacle }) => chosen && !obstacle)}
      onSubmit={() => give.run({ ...draft, requestId })}
      onClose={onClose}
    >
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NativeSelect
          label={m.handover_to()}
          data={[
            { value: '', label: m.handover_choose_teacher() },
            ...others.map(({ id, nickname }) => ({ value: id, label: nickname })),
          ]}
          value={terms.toTeacherId}
          onChange={({ target }) => choose(undefined, { toTeacherId: target.value })}
        />
        <TextInput
          type="date"
          label={m.teaching_first_day()}
          required
          withAsterisk={false}
          value={terms.firstDate}
          onChange={({ target }) => choose(undefined, { firstDate: target.value })}
        />
      </SimpleGrid>
      <Text size="sm" c="dimmed">
        {m.handover_hint({
          teacher: teacher.nickname,
          zone: teachers.find(({ id }) => id === teacher.id)?.zoneName ?? '',
        })}
      </Text>
      {items && (
        <HandoverItems
          items={items}
          from={teacher.nickname}
          to={others.find(({ id }) => id === terms.toTeacherId)?.nickname ?? ''}
          chosenIds={chosenIds}
          onChoose={(ids) => choose(ids && { items, ids })}
        />
      )}
      {/* Most handovers book and withdraw nothing, and the items above are then the whole effect. */}
      {(!preview || hasMore) && <PlanPreview change={give} />}
      {preview && preview.families > 0 && (
        <Text size="sm" fw={600}>
          {m.handover_told({ count: preview.families })}
        </Text>
      )}
    </FormDialog>
  );
}

function listsFrom({ items, ids }: Choice): Lists {
  const idsOf = (wanted: HandoverItem['kind']): string[] =>
    items.filter(({ id, kind }) => kind === wanted && ids.includes(id)).map(({ id }) => id);
  return { weeklyTimeIds: idsOf('WEEKLY_TIME'), groupIds: idsOf('GROUP'), meetingIds: idsOf('LESSON') };
}
