import { Button, Group, Modal, Text } from '@mantine/core';
import { useFocusReturn } from '@mantine/hooks';
import { useBlocker, type ShouldBlockFn } from '@tanstack/react-router';
import { useEffect, type ReactNode } from 'react';
import { onFirstClick } from '../../shared/first-click.ts';
import { m } from '../../shared/messages.ts';
import { useStore } from '../../shared/store.ts';
import { askToDiscard, discardQuestion, hasUnsaved } from '../ui/unsaved.ts';

const ABOVE_DIALOGS = 250;

/** A tab or a filter changes only the query, and keeps the screen's forms. */
const shouldBlockFn: ShouldBlockFn = async ({ current, next }) =>
  hasUnsaved() && current.pathname !== next.pathname && !(await askToDiscard());

/** The one place that asks before typing is dropped. */
export function UnsavedGuard(): ReactNode {
  useBlocker({ shouldBlockFn, enableBeforeUnload: hasUnsaved });
  const question = useStore(discardQuestion);
  return question && <Question answer={question.answer} />;
}

function Question({ answer }: { answer: (discard: boolean) => void }): ReactNode {
  const returnFocus = useFocusReturn({ opened: true, shouldReturnFocus: false });
  // oxlint-disable-next-line react/exhaustive-deps -- only as it closes
  useEffect(() => returnFocus, []);
  return (
    <Modal.Root opened onClose={() => answer(false)} size="sm" centered zIndex={ABOVE_DIALOGS}>
      <Modal.Overlay />
      <Modal.Content>
        <Modal.Header role="none">
          <Modal.Title fw={700}>{m.console_unsaved_title()}</Modal.Title>
        </Modal.Header>
        <Modal.Body>
          <Text>{m.console_unsaved_text()}</Text>
          <Group justify="flex-end" mt="md">
            <Button variant="default" data-autofocus onClick={() => answer(false)}>
              {m.console_back()}
            </Button>
            <Button color="red" onClick={onFirstClick(() => answer(true))}>
              {m.console_unsaved_leave()}
            </Button>
          </Group>
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
