import type { ReactNode } from 'react';

export function CreateStudentScreen(): ReactNode {
  return null;
}
