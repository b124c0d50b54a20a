import type { ReactNode } from 'react';

export function FeedbackScreen(): ReactNode {
  return null;
}
