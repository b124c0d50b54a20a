import type { ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import { DialogButton } from './dialog-button.tsx';

/** For a table's row. A screen reader hears which record it edits. */
export function EditButton({
  name,
  children,
}: {
  name: string;
  children: (close: () => void) => ReactNode;
}): ReactNode {
  return (
    <DialogButton
      label={m.console_edit()}
      aria-label={`${m.console_edit()} ${name}`}
      variant="subtle"
      size="compact-sm"
    >
      {children}
    </DialogButton>
  );
}
