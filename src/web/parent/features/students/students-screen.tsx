import type { ReactNode } from 'react';

export function StudentsScreen(): ReactNode {
  return null;
}
