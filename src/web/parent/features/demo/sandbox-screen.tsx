import type { ReactNode } from 'react';

export function SandboxScreen(): ReactNode {
  return null;
}
