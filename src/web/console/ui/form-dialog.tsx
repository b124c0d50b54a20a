import { Button, Group, Modal, Stack } from '@mantine/core';
import { useFocusReturn, useMediaQuery } from '@mantine/hooks';
import { useEffect, useState, type ReactNode } from 'react';
import { keepSpareEntry, useBackCloses } from '../../shared/back-closes.ts';
import { m } from '../../shared/messages.ts';
import { useStore } from '../../shared/store.ts';
import { FormAlert } from './form-alert.tsx';
import styles from './form-dialog.module.css';
import { askToDiscard, discardQuestion, useUnsaved } from './unsaved.ts';
import type { Saving } from './use-saving.ts';

interface Props {
  title: string;
  /** From `useRecordForm`, or `useAction` with `inline: true`. The dialog shows its refusal and keeps the typing. */
  action: Omit<Saving, 'submit'> & { isEdited?: boolean };
  onSubmit: () => void;
  onClose: () => void;
  /** The button's text, else "Save". */
  confirm?: string;
  danger?: boolean;
  disabled?: boolean;
  size?: 'md' | 'lg' | 'xl';
  children: ReactNode;
}

const TYPED_IN = 'textarea, input:not([type=radio], [type=checkbox])';

/**
 * A dialog for a form or a confirmation. It is open while mounted, so each opening starts with fresh fields. Once
 * anything is typed in it, closing it asks first.
 */
export function FormDialog({ title, action, onSubmit, onClose, size, children, ...button }: Props): ReactNode {
  const isPhone = useMediaQuery('(max-width: 36em)', undefined, { getInitialValueInEffect: false });
  const returnFocus = useFocusReturn({ opened: true, shouldReturnFocus: false });
  // oxlint-disable-next-line react/exhaustive-deps -- only as it closes
  useEffect(() => returnFocus, []);

  const [hasTyped, setHasTyped] = useState(false);
  const isEdited = action.isEdited ?? hasTyped;
  const isAsking = useStore(discardQuestion) !== null;
  useUnsaved(action.isEdited === undefined && hasTyped);
  async function closeOrAsk(): Promise<void> {
    if (!isEdited || (await askToDiscard())) onClose();
    else keepSpareEntry();
  }
  const close = (): void => void closeOrAsk();
  useBackCloses(close);

  return (
    <Modal.Root
      opened
      onClose={close}
      closeOnEscape={!isAsking}
      size={size}
      fullScreen={isPhone}
      closeOnClickOutside={false}
    >
      <Modal.Overlay />
      {/* A field that the browser scrolls to must not end up under the header or the buttons. */}
      <Modal.Content styles={{ content: { scrollPaddingBlock: 96 } }}>
        <Modal.Header role="none">
          <Modal.Title fw={700}>{title}</Modal.Title>
          <Modal.CloseButton aria-label={m.console_close()} />
        </Modal.Header>
        <Modal.Body pb={0}>
          <form
            onChange={({ target }) => target.matches(TYPED_IN) && setHasTyped(true)}
            onSubmit={(event) => {
              event.preventDefault();
              // React bubbles the event through the portal, which would also submit a form behind this dialog.
              event.stopPropagation();
              onSubmit();
            }}
          >
            <Stack>{children}</Stack>
            <Stack gap="sm" className={styles.footer}>
              <FormAlert form={action} />
              <Group justify="flex-end">
                <Button variant="default" onClick={close}>
                  {m.console_back()}
                </Button>
                <Button
                  type="submit"
                  color={button.danger ? 'red' : undefined}
                  loading={action.pending}
                  disabled={button.disabled}
                  // The double click that opened this dialog must not also confirm it.
                  onClick={(event) => event.detail > 1 && event.preventDefault()}
                >
                  {button.confirm ?? m.console_save()}
                </Button>
              </Group>
            </Stack>
          </form>
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
