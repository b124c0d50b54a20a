import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';

export function RefusalAlert({ text }: { text: string | undefined }): ReactNode {
  return text && <Alert color="red">{text}</Alert>;
}
