import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from '@tanstack/react-router';
import { m } from '../../../shared/messages.ts';

/** Links to the family that already has the address, in a new tab so that the form keeps its typing. */
export function HolderLink({ refusalData }: { refusalData: unknown }): ReactNode {
  const { familyId, name = '' } = (refusalData ?? {}) as { familyId?: string; name?: string };
  if (!familyId) return null;
  const to: string = `/families/${familyId}`;
  return (
    <Anchor component={Link} to={to} target="_blank" size="sm" underline="always">
      {m.families_open_holder({ name })}
    </Anchor>
  );
}
