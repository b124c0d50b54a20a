// What a family's notes and a pupil's have in common.
import { Button, Group, Stack, Text, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import { ConfirmButton } from './confirm-button.tsx';
import { FormDialog } from './form-dialog.tsx';
import { useRecordForm } from './use-record-form.ts';

interface NoteProps {
  text: string;
  byline: string;
  /** Absent for a note that the viewer may not change. */
  actions?: { edit: () => void; remove: () => Promise<unknown> };
}

export function Note({ text, byline, actions }: NoteProps): ReactNode {
  return (
    <Stack component="article" gap={2} bg="var(--page)" p="xs" bdrs="md">
      <Text size="sm" style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}>
        {text}
      </Text>
      <Group gap={4}>
        <Text size="xs" c="dimmed" flex="1">
          {byline}
        </Text>
        {actions && (
          <>
            <Button
              variant="subtle"
              size="compact-sm"
              aria-label={`${m.console_edit()} ${byline}`}
              onClick={actions.edit}
            >
              {m.console_edit()}
            </Button>
            <ConfirmButton
              label={m.pupils_remove()}
              title={m.pupils_remove_note()}
              text={text}
              task={actions.remove}
              variant="subtle"
              size="compact-sm"
            />
          </>
        )}
      </Group>
    </Stack>
  );
}

interface DialogProps {
  /** The note to edit. Without it, the dialog adds one. */
  note?: { text: string };
  /** Says who can read the note. */
  readers: string;
  maxLength: number;
  send: Parameters<typeof useRecordForm<{ text: string }>>[0]['send'];
  onClose: () => void;
}

export function NoteDialog({ note, readers, maxLength, send, onClose }: DialogProps): ReactNode {
  const form = useRecordForm({ saved: { text: note?.text ?? '' }, send, onSaved: onClose });
  return (
    <FormDialog
      title={note ? m.pupils_edit_note() : m.pupils_add_note()}
      action={form}
      disabled={form.values.text.trim() === ''}
      onSubmit={form.submit}
      onClose={onClose}
    >
      <Textarea
        label={m.pupils_note()}
        description={readers}
        data-autofocus
        autosize
        minRows={4}
        maxLength={maxLength}
        {...form.field('text')}
      />
    </FormDialog>
  );
}
