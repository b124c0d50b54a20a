import type { ReactNode } from 'react';

export function ArrangementScreen(): ReactNode {
  return null;
}
