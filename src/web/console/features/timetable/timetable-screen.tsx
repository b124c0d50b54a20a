import { Alert, Checkbox, Group, NativeSelect, Pagination, Paper, Text } from '@mantine/core';
import { CalendarRange } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Timetable } from '../../../../contract/api.ts';
import { dateOf, formatDay, mondayOf } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { slotLabel } from '../../../shared/week-labels.ts';
import { useSearchParam } from '../../ui/address.ts';
import { DateStepper, useDateParam } from '../../ui/date-stepper.tsx';
import { Empty } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useMe } from '../../ui/me.ts';
import { Page } from '../../ui/page.tsx';
import { CellDialog } from './cell-dialog.tsx';
import { busyRows, rowsOf, type Entry } from './cells.ts';
import { Grid, Legend, type Place } from './grid.tsx';
import { Hours } from './hours.tsx';
import { TaskDialog, type Task } from './task-dialog.tsx';

export function TimetableScreen(): ReactNode {
  const { zoneName } = useMe();
  const { date } = useDateParam();
  const [teacherId, setTeacherId] = useSearchParam('teacher', '');
  const [pageParam, setPage] = useSearchParam('page', '1');
  const page = /^[1-9]\d{0,3}$/.test(pageParam) ? Number(pageParam) : 1;
  const [showsAll, setShowsAll] = useState(false);
  const whose = teacherId ? { teacherId } : { page };
  const query = useApi('GET /console/timetable', { ...whose, date: mondayOf(date) }, { refetchInterval: 60_000 });
  const names = useApi('GET /console/timetable/teachers', {}).data ?? [];
  // An archived teacher's past weeks can be opened too.
  const teachers = new Map(
    [...names, ...(teacherId ? (query.data?.teachers ?? []) : [])].map((each) => [each.id, each]),
  );

  return (
    <Page
      title={m.timetable_title()}
      hint={m.teaching_times_in({ zone: zoneName })}
      actions={
        <>
          <NativeSelect
            aria-label={m.timetable_whose()}
            data={[
              { value: '', label: m.timetable_school() },
              ...[...teachers.values()].map(({ id, nickname }) => ({ value: id, label: nickname })),
            ]}
            value={teacherId}
            onChange={({ target }) => setTeacherId(target.value)}
          />
          <DateStepper by="week" />
        </>
      }
    >
      <Group justify="space-between">
        <Legend />
        {!teacherId && (
          <Checkbox
            label={m.timetable_all_hours()}
            checked={showsAll}
            onChange={({ target }) => setShowsAll(target.checked)}
          />
        )}
      </Group>
      <Loaded query={query}>
        {(week) => (
          <>
            {week.pages > 1 && <Pages week={week} page={page} onChange={(next) => setPage(String(next))} />}
            <Week week={week} isSchool={!teacherId} showsAll={showsAll} />
            <Hours teachers={week.teachers} date={date} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

interface PagesProps {
  week: Timetable;
  page: number;
  onChange: (page: number) => void;
}

function Pages({ week: { teachers, pages }, page, onChange }: PagesProps): ReactNode {
  const [first = '', last = ''] = [teachers[0]?.nickname, teachers.at(-1)?.nickname];
  return (
    <Group gap="xs">
      <Pagination
        total={pages}
        value={Math.min(page, pages)}
        onChange={onChange}
        withControls={false}
        getItemProps={(each) => ({ 'aria-label': m.timetable_page({ page: each }) })}
      />
      <Text size="sm">{m.timetable_teachers_shown({ first, last })}</Text>
    </Group>
  );
}

function Week({ week, isSchool, showsAll }: { week: Timetable; isSchool: boolean; showsAll: boolean }): ReactNode {
  const { dates, clockChange } = week;
  const rows = rowsOf(week);
  const [place, setPlace] = useState<Place>();
  const [task, setTask] = useState<Task>();
  const entriesAt = ({ day, index }: Place): Entry[] => rows.find((row) => row.index === index)?.cells[day] ?? [];
  const date = place && dates[place.day];

  // One dialog leads to another, so neither knows the cell that the keyboard must return to.
  const opener = useRef<HTMLElement>(null);
  const hasDialog = Boolean(place ?? task);
  useEffect(() => {
    if (!hasDialog) opener.current?.focus();
  }, [hasDialog]);

  function open(wanted: Place, cell: HTMLElement): void {
    opener.current = cell;
    const [only, ...others] = entriesAt(wanted);
    if (only?.time?.state === 'OPEN' && others.length === 0)
      setTask({ kind: 'book', teacher: only.teacher, time: only.time });
    else setPlace(wanted);
  }

  return (
    <>
      {clockChange && (
        <Alert color="orange" role="note">
          {m.timetable_clock_change({ day: formatDay(clockChange) })}
        </Alert>
      )}
      <Paper p={{ base: 4, sm: 'sm' }}>
        {rows.length > 0 ? (
          <Grid dates={dates} rows={isSchool && !showsAll ? busyRows(rows) : rows} isSchool={isSchool} onOpen={open} />
        ) : (
          <Empty icon={CalendarRange}>{m.timetable_empty()}</Empty>
        )}
      </Paper>
      {place && date && (
        <CellDialog
          title={`${formatDay(date)} ${slotLabel(place.index)}`}
          entries={entriesAt(place)}
          showsOffset={clockChange !== null && dateOf(clockChange) === date}
          onTask={(chosen) => {
            setPlace(undefined);
            setTask(chosen);
          }}
          onClose={() => setPlace(undefined)}
        />
      )}
      {task && <TaskDialog task={task} onClose={() => setTask(undefined)} />}
    </>
  );
}
