import type { ReactNode } from 'react';

export function TermsScreen(): ReactNode {
  return null;
}
