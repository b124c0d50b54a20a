import type { ReactNode } from 'react';

export function RecommendationsScreen(): ReactNode {
  return null;
}
