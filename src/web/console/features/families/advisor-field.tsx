import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Advisor } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';

export function nameAdvisor({ name, hasLeft }: Pick<Advisor, 'name' | 'hasLeft'>): string {
  return hasLeft ? m.families_has_left({ name }) : name;
}

export function AdvisorField({
  value,
  onChange,
}: {
  value: string | null;
  onChange: (id: string | null) => void;
}): ReactNode {
  const advisors = (useApi('GET /console/advisors', {}).data ?? []).filter(
    ({ id, hasLeft }) => !hasLeft || id === value,
  );
  return (
    <NativeSelect
      label={m.families_column_advisor()}
      data={[
        { value: '', label: m.follow_up_no_advisor() },
        ...advisors.map((advisor) => ({ value: advisor.id, label: nameAdvisor(advisor), disabled: advisor.hasLeft })),
      ]}
      value={value ?? ''}
      onChange={(event) => onChange(event.target.value || null)}
    />
  );
}
