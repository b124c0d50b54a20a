import { Clock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { WEEKDAYS, type Weekday } from '../../../../contract/enums.ts';
import { m } from '../../../shared/messages.ts';
import { weekdayLabel } from '../../../shared/week-labels.ts';
import { Button } from '../../ui/button.tsx';
import { weekdayName } from '../../ui/day-names.ts';
import { FieldGroup } from '../../ui/fields.tsx';
import { Filter, FilterBar, FilterButton } from '../../ui/filters.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { Tile, Tiles } from '../../ui/tiles.tsx';
import { ClockNote } from './clock-note.tsx';
import { describeWanted, endsAfter, HALF_HOURS, type WantedTimes } from './wanted-times.ts';

interface Props {
  value: WantedTimes;
  onChange: (wanted: WantedTimes) => void;
}

export function TimeFilter({ value, onChange }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <FilterButton
        icon={Clock}
        label={m.wanted_title()}
        chosen={describeWanted(value)}
        onClick={() => setOpen(true)}
      />
      {open && <TimeSheet value={value} onChange={onChange} onClose={() => setOpen(false)} />}
    </>
  );
}

function TimeSheet({ value, onChange, onClose }: Props & { onClose: () => void }): ReactNode {
  const [draft, setDraft] = useState(value);
  const { days, from, until } = draft;
  const toggle = (day: Weekday): void =>
    setDraft({ ...draft, days: WEEKDAYS.filter((each) => days.includes(each) !== (each === day)) });
  function apply(wanted: WantedTimes): void {
    onChange(wanted);
    onClose();
  }

  return (
    <Sheet
      title={m.wanted_title()}
      onClose={onClose}
      bottom={
        <>
          <Button onClick={() => apply(draft)}>{m.wanted_apply()}</Button>
          <Button variant="plain" onClick={() => apply({ days: [] })}>
            {m.wanted_clear()}
          </Button>
        </>
      }
    >
      <FieldGroup label={m.wanted_days()}>
        <Tiles columns={WEEKDAYS.length}>
          {WEEKDAYS.map((day) => (
            <Tile
              key={day}
              type="checkbox"
              aria-label={weekdayName(weekdayLabel(day), weekdayLabel(day, 'long'))}
              checked={days.includes(day)}
              onChange={() => toggle(day)}
            >
              {weekdayLabel(day)}
            </Tile>
          ))}
        </Tiles>
      </FieldGroup>
      <FieldGroup label={m.wanted_hours()}>
        <FilterBar>
          <Filter
            label={m.wanted_from()}
            options={HALF_HOURS.slice(0, -1).map((time) => ({ value: time, label: m.wanted_from_time({ time }) }))}
            value={from}
            onChange={(next) => setDraft({ days, from: next, until: endsAfter(next).find((time) => time === until) })}
          />
          <Filter
            label={m.wanted_until()}
            options={endsAfter(from).map((time) => ({ value: time, label: m.wanted_until_time({ time }) }))}
            value={until}
            onChange={(next) => setDraft({ ...draft, until: next })}
          />
        </FilterBar>
      </FieldGroup>
      <ClockNote when={m.wanted_whole_lesson()} />
    </Sheet>
  );
}
