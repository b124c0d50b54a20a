import type { ReactNode } from 'react';

export function RechargesScreen(): ReactNode {
  return null;
}
