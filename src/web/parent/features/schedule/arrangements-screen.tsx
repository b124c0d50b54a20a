import type { ReactNode } from 'react';

export function ArrangementsScreen(): ReactNode {
  return null;
}
