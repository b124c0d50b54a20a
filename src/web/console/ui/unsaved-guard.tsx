import { Text } from '@mantine/core';
import { useBlocker } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import { FormDialog } from './form-dialog.tsx';

const always = (): boolean => true;

/** For as long as it is drawn, leaving the screen or closing the tab asks first. */
export function UnsavedGuard(): ReactNode {
  const blocker = useBlocker({ shouldBlockFn: always, withResolver: true });
  return (
    blocker.status === 'blocked' && (
      <FormDialog
        title={m.teaching_unsaved_title()}
        action={{ pending: false, refusal: undefined }}
        confirm={m.teaching_unsaved_leave()}
        danger
        onSubmit={blocker.proceed}
        onClose={blocker.reset}
      >
        <Text>{m.teaching_unsaved_text()}</Text>
      </FormDialog>
    )
  );
}
