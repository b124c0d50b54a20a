import { NativeSelect, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Audience } from '../../../../contract/api.ts';
import { FAMILY_VIEWS, NO_ADVISOR, type FamilyView } from '../../../../contract/family-views.ts';
import { formatDate, formatWeeklyTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { AUDIENCES, VIEWS } from './labels.ts';

const BLANKS: Record<Audience['to'], Audience> = {
  EVERYONE: { to: 'EVERYONE' },
  VIEW: { to: 'VIEW', view: 'ALL' },
  GROUP: { to: 'GROUP', groupId: '' },
  TEACHER: { to: 'TEACHER', teacherId: '' },
};

interface Props<Chosen = Audience> {
  value: Chosen;
  onChange: (audience: Audience) => void;
}

export function AudienceField({ value, onChange }: Props): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
      <NativeSelect
        label={m.announce_to()}
        data={Object.values(BLANKS).map(({ to }) => ({ value: to, label: AUDIENCES[to]() }))}
        value={value.to}
        onChange={(event) => onChange(BLANKS[event.target.value as Audience['to']])}
      />
      {value.to === 'VIEW' && <ViewSelects value={value} onChange={onChange} />}
      {value.to === 'GROUP' && <GroupSelect value={value} onChange={onChange} />}
      {value.to === 'TEACHER' && <TeacherSelect value={value} onChange={onChange} />}
    </SimpleGrid>
  );
}

function ViewSelects({ value, onChange }: Props<Extract<Audience, { to: 'VIEW' }>>): ReactNode {
  const courses = useApi('GET /console/courses', {}).data ?? [];
  const teachers = useApi('GET /console/teachers', {}).data ?? [];
  const advisors = useApi('GET /console/advisors', {}).data ?? [];
  const filter = (
    key: 'courseId' | 'teacherId' | 'advisorId',
    label: string,
    options: { id: string; name: string }[],
  ): ReactNode => (
    <NativeSelect
      label={label}
      data={[{ value: '', label: m.announce_any() }, ...options.map(({ id, name }) => ({ value: id, label: name }))]}
      value={value.filters?.[key] ?? ''}
      onChange={(event) =>
        onChange({ ...value, filters: { ...value.filters, [key]: event.target.value || undefined } })
      }
    />
  );
  return (
    <>
      <NativeSelect
        label={m.announce_view()}
        data={FAMILY_VIEWS.map((view) => ({ value: view, label: VIEWS[view]() }))}
        value={value.view}
        onChange={(event) => onChange({ ...value, view: event.target.value as FamilyView })}
      />
      {filter(
        'courseId',
        m.announce_course(),
        courses.map(({ id, fullName }) => ({ id, name: fullName })),
      )}
      {filter(
        'teacherId',
        m.announce_teacher(),
        teachers.map(({ id, nickname }) => ({ id, name: nickname })),
      )}
      {filter('advisorId', m.announce_advisor(), [...advisors, { id: NO_ADVISOR, name: m.follow_up_no_advisor() }])}
    </>
  );
}

function GroupSelect({ value, onChange }: Props<Extract<Audience, { to: 'GROUP' }>>): ReactNode {
  const groups = useApi('GET /console/groups', {}).data ?? [];
  const options = groups
    .filter(({ id, ended }) => !ended || id === value.groupId)
    .map(({ id, courseName, teacherNickname, nextMeeting, firstDate }) => ({
      value: id,
      label: [courseName, teacherNickname, nextMeeting ? formatWeeklyTime(nextMeeting) : formatDate(firstDate)].join(
        ' · ',
      ),
    }));
  return (
    <NativeSelect
      label={m.announce_group()}
      required
      data={[{ value: '', label: m.announce_choose() }, ...options]}
      value={value.groupId}
      onChange={(event) => onChange({ ...value, groupId: event.target.value })}
    />
  );
}

function TeacherSelect({ value, onChange }: Props<Extract<Audience, { to: 'TEACHER' }>>): ReactNode {
  const teachers = useApi('GET /console/teachers', {}).data ?? [];
  const options = teachers
    .filter(({ id, archived }) => !archived || id === value.teacherId)
    .map(({ id, nickname }) => ({ value: id, label: nickname }));
  return (
    <NativeSelect
      label={m.announce_teacher()}
      required
      data={[{ value: '', label: m.announce_choose() }, ...options]}
      value={value.teacherId}
      onChange={(event) => onChange({ ...value, teacherId: event.target.value })}
    />
  );
}
