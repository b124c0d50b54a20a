import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';

/** In a narrow column, a plain badge would cut its text short. */
export function StatusBadge(badge: { color: string; children: ReactNode }): ReactNode {
  return <Badge {...badge} miw="max-content" />;
}
