import type { ReactNode } from 'react';

export function CouponsScreen(): ReactNode {
  return null;
}
