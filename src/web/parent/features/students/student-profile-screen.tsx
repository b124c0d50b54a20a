import type { ReactNode } from 'react';

export function StudentProfileScreen(): ReactNode {
  return null;
}
