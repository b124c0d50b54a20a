import type { ReactNode } from 'react';
import type { TimetableTeacher } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Section } from '../../ui/page.tsx';
import { TextLink } from '../../ui/text-link.tsx';

export function Hours({ teachers, date }: { teachers: TimetableTeacher[]; date: string }): ReactNode {
  return (
    <Section title={m.timetable_hours()} hint={m.timetable_hours_hint()}>
      <DataTable
        label={m.timetable_hours()}
        rows={teachers}
        empty={m.timetable_no_teachers()}
        columns={[
          {
            title: m.families_teacher(),
            cell: ({ id, nickname }) => <TextLink to={`/timetable?date=${date}&teacher=${id}`}>{nickname}</TextLink>,
          },
          { title: m.timetable_hours_offered(), kind: 'figure', cell: ({ hours }) => hours.offered },
          { title: m.timetable_hours_filled(), kind: 'figure', cell: ({ hours }) => hours.filled },
          {
            title: m.timetable_hours_share(),
            kind: 'figure',
            cell: ({ hours: { filled, offered } }) => (offered > 0 ? `${Math.round((100 * filled) / offered)}%` : '–'),
          },
          { title: m.timetable_hours_held(), kind: 'figure', cell: ({ hours }) => hours.held },
          { title: m.timetable_hours_open(), kind: 'figure', cell: ({ hours }) => hours.open },
        ]}
      />
    </Section>
  );
}
