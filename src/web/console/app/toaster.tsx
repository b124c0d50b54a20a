import { Affix, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useStore } from '../../shared/store.ts';
import { toastStore } from '../../shared/toasts.ts';

export function Toaster(): ReactNode {
  const toast = useStore(toastStore);
  return (
    <Affix position={{ bottom: 16, right: 16 }} zIndex={1000} role="status" style={{ pointerEvents: 'none' }}>
      {toast && (
        <Paper px="md" py="sm" maw="min(420px, 90vw)" bg={toast.tone === 'good' ? 'green' : 'red'} shadow="md">
          <Text c="white">{typeof toast.text === 'string' ? toast.text : toast.text()}</Text>
        </Paper>
      )}
    </Affix>
  );
}
