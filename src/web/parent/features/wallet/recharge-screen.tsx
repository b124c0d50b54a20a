import type { ReactNode } from 'react';

export function RechargeScreen(): ReactNode {
  return null;
}
