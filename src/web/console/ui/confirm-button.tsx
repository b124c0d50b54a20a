import { Text, type ButtonProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTask } from '../../shared/use-action.ts';
import { DialogButton } from './dialog-button.tsx';
import { FormDialog } from './form-dialog.tsx';
import { useLastingRefusal } from './use-lasting-refusal.ts';

interface Props {
  label: string;
  title: string;
  text: string;
  task: () => Promise<unknown>;
}

/** A button that asks before a destructive action. A refusal shows in the dialog. */
export function ConfirmButton({ label, title, text, task, ...button }: Props & ButtonProps): ReactNode {
  return (
    <DialogButton label={label} aria-label={title} variant="default" {...button}>
      {(close) => <Confirmation {...{ label, title, text, task }} onClose={close} />}
    </DialogButton>
  );
}

function Confirmation({ label, title, text, task, onClose }: Props & { onClose: () => void }): ReactNode {
  const action = useTask<undefined, unknown>(task, { inline: true, onSuccess: onClose });
  const close = useLastingRefusal(action.refusal, onClose);
  return (
    <FormDialog
      title={title}
      action={action}
      confirm={label}
      danger
      onSubmit={() => action.run(undefined)}
      onClose={close}
    >
      <Text>{text}</Text>
    </FormDialog>
  );
}
