import type { ReactNode } from 'react';

export function ScheduleScreen(): ReactNode {
  return null;
}
