import { Button, Text } from '@mantine/core';
import { useState, type ComponentProps, type ReactNode } from 'react';
import type { ImportFinding, ImportReport, ImportRow } from '../../../../contract/api.ts';
import { alreadyThere } from '../../../../contract/import-totals.ts';
import { formatDate, formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { formatMoney } from '../../../shared/money.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Section } from '../../ui/page.tsx';
import { StatusBadge } from '../../ui/status-badge.tsx';

const ROWS_AT_ONCE = 100;
const GENDERS = { BOY: m.import_boy, GIRL: m.import_girl, UNKNOWN: () => '' };
const ADDITIONS = {
  FAMILY: m.import_family,
  CHILD: m.import_child,
  BALANCE: m.import_balance,
  ENROLLMENT: m.import_course,
  LESSONS_DONE: m.import_done_column,
  TIMES: m.import_times,
};

export function Totals({ report }: { report: ImportReport }): ReactNode {
  return (
    <DataTable
      label={m.import_totals()}
      empty=""
      rows={[
        { id: m.import_in_file(), ...report.inFile },
        { id: m.import_already(), ...alreadyThere(report) },
        { id: m.import_new(), ...report.added },
      ]}
      columns={[
        { title: m.import_what(), cell: ({ id }) => id },
        { title: m.import_families(), kind: 'figure', cell: ({ families }) => families },
        { title: m.import_children(), kind: 'figure', cell: ({ children }) => children },
        { title: m.import_lessons(), kind: 'figure', cell: ({ lessons }) => lessons },
        { title: m.import_enrollments(), kind: 'figure', cell: ({ enrollments }) => enrollments },
      ]}
    />
  );
}

export function Findings({ title, findings }: { title: string; findings: ImportFinding[] }): ReactNode {
  const rowColumn = { title: m.import_row(), cell: ({ row }: ImportFinding) => row };
  const headingColumn = { title: m.import_column(), cell: ({ column }: ImportFinding) => column };
  return (
    <LongTable
      title={title}
      rows={findings}
      columns={[
        ...(findings.some(({ row }) => row !== null) ? [rowColumn] : []),
        ...(findings.some(({ column }) => column !== null) ? [headingColumn] : []),
        { title: m.import_cause(), cell: ({ message }) => message },
      ]}
    />
  );
}

export function Rows({ rows }: { rows: ImportRow[] }): ReactNode {
  const course = { title: m.import_course(), cell: (row: ImportRow) => <Course row={row} /> };
  return (
    <LongTable
      title={m.import_rows()}
      rows={rows}
      columns={[
        { title: m.import_row(), cell: ({ row }) => row },
        {
          title: m.import_family(),
          cell: (row) => <Lines lines={[row.parentName, row.email, row.mobile, row.zoneId]} />,
        },
        {
          title: m.import_child(),
          cell: ({ childName, nickname, gender, birthday }) => (
            <Lines lines={[joined(childName, nickname), joined(GENDERS[gender](), birthday && formatDate(birthday))]} />
          ),
        },
        {
          title: m.import_balance(),
          kind: 'figure',
          cell: ({ balance, price }) => (
            <Lines lines={[balance?.toString(), price && formatMoney(price.paid, price.currency)]} />
          ),
        },
        ...(rows.some((row) => row.course) ? [course] : []),
        { title: m.import_adds(), cell: (row) => <Outcome row={row} /> },
      ]}
    />
  );
}

function Course({ row: { course, teacher, times, lessonsDone, firstLesson } }: { row: ImportRow }): ReactNode {
  const done = lessonsDone === null ? null : m.import_lessons_done({ count: lessonsDone });
  const first = firstLesson && m.import_first_lesson({ when: formatDayTime(firstLesson) });
  return <Lines lines={[course, joined(teacher, times), done, first]} />;
}

function Outcome({ row: { hasProblem, adds } }: { row: ImportRow }): ReactNode {
  if (hasProblem) return <StatusBadge color="red">{m.import_has_problem()}</StatusBadge>;
  return adds.length > 0 ? (
    joined(...adds.map((each) => ADDITIONS[each]()))
  ) : (
    <Lines lines={[null, m.import_already()]} />
  );
}

/** The first line leads, and the others are in small print. */
function Lines({ lines }: { lines: (string | null | undefined)[] }): ReactNode {
  return lines.map(
    (line, index) =>
      line && (
        <Text key={index} size={index === 0 ? 'sm' : 'xs'} c={index === 0 ? undefined : 'dimmed'}>
          {line}
        </Text>
      ),
  );
}

interface LongTableProps<Row> {
  title: string;
  rows: Row[];
  columns: ComponentProps<typeof DataTable<Row & { id: string }>>['columns'];
}

/** Ten thousand rows at once would freeze the page. */
function LongTable<Row extends object>({ title, rows, columns }: LongTableProps<Row>): ReactNode {
  const [count, setCount] = useState(ROWS_AT_ONCE);
  const shown = rows.slice(0, count).map((row, index) => ({ ...row, id: String(index) }));
  return (
    <Section title={title}>
      <DataTable label={title} rows={shown} columns={columns} empty="" />
      {count < rows.length && (
        <Button variant="default" onClick={() => setCount(2 * count)}>
          {m.import_show_more({ count: rows.length - count })}
        </Button>
      )}
    </Section>
  );
}

function joined(...parts: (string | null)[]): string {
  return parts.filter(Boolean).join(' · ');
}
