import type { ReactNode } from 'react';

export function CoursesScreen(): ReactNode {
  return null;
}
