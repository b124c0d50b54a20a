import { NativeSelect, SimpleGrid, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Input } from '../../../../contract/api.ts';
import { dateOf, formatDay, formatTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { Loaded } from '../loaded.tsx';

interface Props {
  label: string;
  of: Input<'GET /console/family/arrangement/findOpenTimes'>;
  /** The field opens on this date, or on the first open day after it. */
  near?: string;
  value: string;
  onChange: (startDateTime: string) => void;
}

/** A day, then one of its times, on the family's clock. */
export function OpenTimeField({ label, of, near = '', value, onChange }: Props): ReactNode {
  const query = useApi('GET /console/family/arrangement/findOpenTimes', of, { staleTime: 0, meta: { quiet: true } });
  const city = useApi('GET /console/family', { familyId: of.familyId }).data?.zoneName;
  const [chosenDay, setDay] = useState('');
  const days = [...new Set(query.data?.map(dateOf))];
  const day = days.includes(chosenDay) ? chosenDay : (days.find((each) => each >= near) ?? days.at(-1));
  return (
    <Loaded query={query}>
      {(times) =>
        times.length === 0 ? (
          <Text>{m.slots_none()}</Text>
        ) : (
          <SimpleGrid cols={2}>
            <NativeSelect
              label={m.timetable_day()}
              data={days.map((each) => ({ value: each, label: formatDay(each) }))}
              value={day}
              onChange={({ target }) => {
                setDay(target.value);
                onChange('');
              }}
            />
            <NativeSelect
              label={label}
              description={city && m.zone_time({ city })}
              inputWrapperOrder={['label', 'input', 'description']}
              data={[
                { value: '', label: '' },
                ...times
                  .filter((time) => dateOf(time) === day)
                  .map((time) => ({ value: time, label: formatTime(time) })),
              ]}
              value={value}
              onChange={({ target }) => {
                setDay(day ?? '');
                onChange(target.value);
              }}
            />
          </SimpleGrid>
        )
      }
    </Loaded>
  );
}
