import type { ReactNode } from 'react';

export function SupportScreen(): ReactNode {
  return null;
}
