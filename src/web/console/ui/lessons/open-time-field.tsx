import { NativeSelect, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Input } from '../../../../contract/api.ts';
import { formatDay, formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { Loaded } from '../loaded.tsx';

interface Props {
  label: string;
  of: Input<'GET /console/family/arrangement/findOpenTimes'>;
  value: string;
  onChange: (startDateTime: string) => void;
}

/** On the family's clock. */
export function OpenTimeField({ label, of, value, onChange }: Props): ReactNode {
  const query = useApi('GET /console/family/arrangement/findOpenTimes', of, { staleTime: 0, meta: { quiet: true } });
  const city = useApi('GET /console/family', { familyId: of.familyId }).data?.zoneName;
  return (
    <Loaded query={query}>
      {(times) =>
        times.length === 0 ? (
          <Text>{m.slots_none()}</Text>
        ) : (
          <NativeSelect
            label={label}
            description={city && m.zone_time({ city })}
            data={[
              { value: '', label: '' },
              ...[...new Set(times.map(formatDay))].map((day) => ({
                group: day,
                items: times
                  .filter((time) => formatDay(time) === day)
                  .map((time) => ({ value: time, label: formatDayTime(time) })),
              })),
            ]}
            value={value}
            onChange={(event) => onChange(event.target.value)}
          />
        )
      }
    </Loaded>
  );
}
