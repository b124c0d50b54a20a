import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import { useApi } from '../../shared/queries.ts';

interface Props {
  label: string;
  description?: string;
  value: string;
  onChange: (zoneId: string) => void;
}

export function ZoneField({ value, onChange, ...texts }: Props): ReactNode {
  const zones = useApi('GET /zoneId/findNamed', {}, { staleTime: Infinity }).data ?? [];
  const options = zones.map(({ zoneId, city, country, offset, keywords }) => ({
    value: zoneId,
    label: `${[city, country].filter(Boolean).join(', ')} (${offset})`,
    words: `${zoneId} ${city} ${country} ${keywords}`.toLowerCase(),
  }));
  if (!options.some((option) => option.value === value)) options.unshift({ value, label: value, words: '' });

  return (
    <Select
      {...texts}
      searchable
      allowDeselect={false}
      data={options}
      filter={({ search }) => options.filter(({ words }) => words.includes(search.trim().toLowerCase())).slice(0, 50)}
      nothingFoundMessage={m.console_nothing_found()}
      value={value}
      onChange={(zoneId) => zoneId && onChange(zoneId)}
    />
  );
}
