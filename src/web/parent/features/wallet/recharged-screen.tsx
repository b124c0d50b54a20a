import type { ReactNode } from 'react';

export function RechargedScreen(): ReactNode {
  return null;
}
