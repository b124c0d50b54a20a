import { Button, type ButtonProps } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';

interface Props extends Omit<ButtonProps, 'children'> {
  label: string;
  'aria-label'?: string;
  /** False hides only the button, so that an open dialog keeps its typing and its refusal. */
  offered?: boolean;
  children: (close: () => void) => ReactNode;
}

/** A button, and the dialog that it opens. */
export function DialogButton({ label, offered = true, children, ...button }: Props): ReactNode {
  const [isOpen, { open, close }] = useDisclosure();
  return (
    <>
      {offered && (
        <Button {...button} onClick={open}>
          {label}
        </Button>
      )}
      {isOpen && children(close)}
    </>
  );
}
