import { NativeSelect, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Course, Student } from '../../../../contract/api.ts';
import { courseTypeLabel } from '../../../shared/labels.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { useFamily } from './family.tsx';
import { useChange } from './use-change.ts';

export function EnrollDialog({ child, onClose }: { child: Student; onClose: () => void }): ReactNode {
  const [courseId, setCourseId] = useState('');
  const enroll = useChange('POST /console/family/enrollment', onClose);
  const series = useApi('GET /console/family/serie/findAllVisible', { familyId: useFamily().id }).data ?? [];
  const options = series.map(({ name, courses }) => ({ group: name, items: courses.map(optionOf) }));
  return (
    <FormDialog
      title={m.families_enroll_child({ child: child.nickname })}
      confirm={m.families_enroll()}
      action={enroll}
      onClose={onClose}
      onSubmit={() => enroll.run({ studentId: child.id, courseId })}
    >
      <NativeSelect
        label={m.families_course()}
        required
        data={[{ value: '', label: '' }, ...options]}
        value={courseId}
        onChange={(event) => setCourseId(event.target.value)}
      />
      <Text size="sm">{m.families_enroll_next()}</Text>
    </FormDialog>
  );
}

function optionOf({ id, name, type, trial, ready }: Course): { value: string; label: string; disabled: boolean } {
  return { value: id, label: `${name} · ${trial ? m.trial() : courseTypeLabel(type)}`, disabled: !ready };
}
