import type { ReactNode } from 'react';

export function PrivacyScreen(): ReactNode {
  return null;
}
