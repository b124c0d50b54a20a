import type { ReactNode } from 'react';

export function CourseScreen(): ReactNode {
  return null;
}
