import { Group, NativeSelect, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { NO_ADVISOR } from '../../../../../contract/family-views.ts';
import { m } from '../../../../shared/messages.ts';
import { useApi } from '../../../../shared/queries.ts';
import { nameAdvisor } from '../advisor-field.tsx';
import { useListing } from './use-listing.ts';

const TYPING_PAUSE_MS = 200;

export function Filters(): ReactNode {
  const {
    selection: { filters },
    query,
    change,
  } = useListing();
  const search = useDebouncedCallback((q: string) => change({ q }), TYPING_PAUSE_MS);
  const courses = useApi('GET /console/courses', {}).data ?? [];
  const teachers = useApi('GET /console/teachers', {}).data ?? [];
  const advisors = useApi('GET /console/advisors', {}).data ?? [];
  return (
    <Group gap="xs">
      <TextInput
        type="search"
        flex="3 1 340px"
        aria-label={m.families_search()}
        placeholder={m.families_search_hint()}
        leftSection={<Search size={18} aria-hidden />}
        maxLength={100}
        // The input is uncontrolled, because the address follows the typing only after a pause.
        ref={(input) => {
          if (input && input !== document.activeElement && !search.isPending()) input.value = query;
        }}
        onChange={(event) => search(event.target.value)}
      />
      <Filter
        label={m.families_course()}
        any={m.views_any_course()}
        options={courses.map(({ id, fullName }) => ({ value: id, label: fullName }))}
        value={filters?.courseId}
        onChange={(course) => change({ course })}
      />
      <Filter
        label={m.console_role_teacher()}
        any={m.views_any_teacher()}
        options={teachers.map(({ id, nickname }) => ({ value: id, label: nickname }))}
        value={filters?.teacherId}
        onChange={(teacher) => change({ teacher })}
      />
      <Filter
        label={m.families_column_advisor()}
        any={m.views_any_advisor()}
        options={[
          { value: NO_ADVISOR, label: m.follow_up_no_advisor() },
          ...advisors.map((advisor) => ({ value: advisor.id, label: nameAdvisor(advisor) })),
        ]}
        value={filters?.advisorId}
        onChange={(advisor) => change({ advisor })}
      />
    </Group>
  );
}

interface Props {
  label: string;
  any: string;
  options: { value: string; label: string }[];
  value: string | undefined;
  onChange: (value: string) => void;
}

function Filter({ label, any, options, value = '', onChange }: Props): ReactNode {
  // The address may name an option that is no longer listed. Showing "any" would hide that the filter applies.
  const unlisted = value === '' || options.some((option) => option.value === value) ? [] : [{ value, label: '…' }];
  return (
    <NativeSelect
      flex="1 1 140px"
      aria-label={label}
      data={[{ value: '', label: any }, ...options, ...unlisted]}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
