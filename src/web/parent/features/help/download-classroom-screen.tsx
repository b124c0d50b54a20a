import type { ReactNode } from 'react';

export function DownloadClassroomScreen(): ReactNode {
  return null;
}
