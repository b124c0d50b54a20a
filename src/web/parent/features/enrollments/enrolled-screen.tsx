import type { ReactNode } from 'react';

export function EnrolledScreen(): ReactNode {
  return null;
}
