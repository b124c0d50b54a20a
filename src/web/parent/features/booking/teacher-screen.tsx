import type { ReactNode } from 'react';

export function TeacherScreen(): ReactNode {
  return null;
}
