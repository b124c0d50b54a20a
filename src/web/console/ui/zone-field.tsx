import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { matchesSearch } from '../../../contract/typed/search.ts';
import { m } from '../../shared/messages.ts';
import { useApi } from '../../shared/queries.ts';

interface Props {
  label: string;
  description?: string;
  /** Empty until a zone is chosen. The form cannot be submitted until then. */
  value: string;
  onChange: (zoneId: string) => void;
}

export function ZoneField({ value, onChange, ...texts }: Props): ReactNode {
  const { data: zones = [], isPending } = useApi('GET /zoneId/findNamed', {}, { staleTime: Infinity });
  const options = zones.map(({ zoneId, city, country, offset, keywords }) => ({
    value: zoneId,
    label: `${[city, country].filter(Boolean).join(', ')} (${offset})`,
    words: [zoneId, city, country, offset, keywords],
  }));
  if (value && !options.some((option) => option.value === value))
    options.unshift({ value, label: value, words: [value] });

  return (
    <Select
      {...texts}
      inputWrapperOrder={['label', 'input', 'description']}
      searchable
      // The list's arrival renames the chosen zone, which would replace a search that she had begun. An empty field
      // stays writable, because a browser does not require a value of a read-only one.
      readOnly={isPending && value !== ''}
      allowDeselect={false}
      data={options}
      filter={({ search }) => options.filter(({ words }) => matchesSearch(words, search)).slice(0, 50)}
      nothingFoundMessage={isPending ? m.console_loading() : m.console_nothing_found()}
      required
      withAsterisk={false}
      placeholder={m.console_zone_search()}
      value={value || null}
      onChange={(zoneId) => zoneId && onChange(zoneId)}
    />
  );
}
