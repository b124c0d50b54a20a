import type { ReactNode } from 'react';

export function EnrollmentsScreen(): ReactNode {
  return null;
}
