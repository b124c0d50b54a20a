import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Input, ListedCourse, ListedTeacher } from '../../../../contract/api.ts';
import { CATALOG_LIMITS as MAX } from '../../../../contract/field-rules.ts';
import { addDays, mondayOf } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { addOnce } from '../../ui/add-once.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { useMe } from '../../ui/me.ts';
import { NumberField } from '../../ui/number-field.tsx';
import { useRecordForm } from '../../ui/use-record-form.ts';
import { MONDAY_EVENING, TimesField } from './times-field.tsx';

type Fields = Omit<Input<'POST /console/group'>, 'requestId'>;

interface Choices {
  course?: ListedCourse;
  teachers: ListedTeacher[];
  teacher?: ListedTeacher;
}

export function NewGroupDialog({ onClose }: { onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const courses = (useApi('GET /console/courses', {}).data ?? []).filter(
    ({ type, archived }) => type === 'GROUP' && !archived,
  );
  const everyTeacher = useApi('GET /console/teachers', {}).data ?? [];
  // Default to the first course and its first teacher.
  function choicesFor({ courseId, teacherId }: Fields): Choices {
    const course = courses.find(({ id }) => id === courseId) ?? courses[0];
    const teachers = everyTeacher.filter(
      ({ archived, courseIds }) => !archived && course && courseIds.includes(course.id),
    );
    return { course, teachers, teacher: teachers.find(({ id }) => id === teacherId) ?? teachers[0] };
  }
  const form = useRecordForm<Fields, { id: string }>({
    saved: {
      courseId: '',
      teacherId: '',
      times: [MONDAY_EVENING],
      firstDate: addDays(mondayOf(useMe().now), 14),
      seats: 4,
    },
    send({ values, requestId }) {
      const { course, teacher } = choicesFor(values);
      return addOnce('POST /console/group', {
        ...values,
        requestId,
        courseId: course?.id ?? '',
        teacherId: teacher?.id ?? '',
      });
    },
    onSaved: ({ id }) => navigate({ to: `/groups/${id}`, ignoreBlocker: true }),
  });
  const { values, edit } = form;
  const { course, teachers, teacher } = choicesFor(values);

  return (
    <FormDialog
      title={m.catalog_add_group()}
      size="lg"
      action={form}
      disabled={!teacher}
      onSubmit={form.submit}
      onClose={onClose}
    >
      <NativeSelect
        label={m.catalog_course()}
        description={!course && m.catalog_no_group_course()}
        data={courses.map(({ id, fullName }) => ({ value: id, label: fullName }))}
        value={course?.id ?? ''}
        onChange={(event) => edit({ courseId: event.target.value })}
      />
      <NativeSelect
        label={m.catalog_teacher()}
        description={course && !teacher && m.catalog_nobody_teaches()}
        data={teachers.map(({ id, nickname }) => ({ value: id, label: nickname }))}
        value={teacher?.id ?? ''}
        onChange={(event) => edit({ teacherId: event.target.value })}
      />
      <TimesField zone={teacher?.zoneName} times={values.times} onChange={(times) => edit({ times })} />
      <SimpleGrid cols={2}>
        <TextInput
          type="date"
          required
          withAsterisk={false}
          label={m.catalog_first_date()}
          description={m.catalog_first_date_hint()}
          inputWrapperOrder={['label', 'input', 'description']}
          value={values.firstDate}
          onChange={(event) => edit({ firstDate: event.target.value })}
        />
        <NumberField
          withAsterisk={false}
          label={m.catalog_seats()}
          min={1}
          max={MAX.seats}
          value={values.seats}
          onChange={(seats) => edit({ seats })}
        />
      </SimpleGrid>
    </FormDialog>
  );
}
