import type { ReactNode } from 'react';

export function ArrangeScreen(): ReactNode {
  return null;
}
