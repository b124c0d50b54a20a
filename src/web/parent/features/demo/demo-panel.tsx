import type { ReactNode } from 'react';

export function DemoPanel(): ReactNode {
  return null;
}
