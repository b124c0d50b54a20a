import { Group, Stack, Text, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import type { PupilNote } from '../../../../contract/api.ts';
import { MAX_PUPIL_NOTE_LENGTH } from '../../../../contract/field-rules.ts';
import { api } from '../../../shared/api.ts';
import { formatDate } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { addOnce } from '../../ui/add-once.ts';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { EditButton } from '../../ui/edit-button.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Section } from '../../ui/page.tsx';
import { useRecordForm } from '../../ui/use-record-form.ts';

export function Notes({ studentId, notes }: { studentId: string; notes: PupilNote[] }): ReactNode {
  const add = (
    <DialogButton label={m.pupils_add_note()} variant="light">
      {(close) => <NoteDialog studentId={studentId} onClose={close} />}
    </DialogButton>
  );
  return (
    <Section title={m.pupils_notes()} actions={add}>
      {notes.length === 0 && <Text c="dimmed">{m.pupils_no_notes()}</Text>}
      {notes.map((note) => (
        <Note key={note.id} studentId={studentId} note={note} />
      ))}
    </Section>
  );
}

function Note({ studentId, note }: { studentId: string; note: PupilNote }): ReactNode {
  const byline = `${note.author} · ${formatDate(note.date)}`;
  return (
    <Stack component="article" gap={2} bg="var(--page)" p="xs" bdrs="md">
      <Text style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}>{note.text}</Text>
      <Group gap={4}>
        <Text size="sm" c="dimmed" flex="1">
          {byline}
        </Text>
        {note.canChange && (
          <>
            <EditButton name={byline}>
              {(close) => <NoteDialog studentId={studentId} note={note} onClose={close} />}
            </EditButton>
            <ConfirmButton
              label={m.pupils_remove()}
              title={m.pupils_remove_note()}
              text={note.text}
              task={() => api('DELETE /console/pupil/note', { studentId, noteId: note.id })}
              variant="subtle"
              size="compact-sm"
            />
          </>
        )}
      </Group>
    </Stack>
  );
}

/** With no `note`, it adds one. */
function NoteDialog({
  studentId,
  note,
  onClose,
}: {
  studentId: string;
  note?: PupilNote;
  onClose: () => void;
}): ReactNode {
  const form = useRecordForm({
    saved: { text: note?.text ?? '' },
    send: ({ values, changes, requestId }) =>
      note
        ? api('PUT /console/pupil/note', { ...changes, studentId, noteId: note.id })
        : addOnce('POST /console/pupil/note', { ...values, studentId, requestId }),
    onSaved: onClose,
  });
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
        description={m.pupils_note_readers()}
        data-autofocus
        autosize
        minRows={4}
        maxLength={MAX_PUPIL_NOTE_LENGTH}
        {...form.field('text')}
      />
    </FormDialog>
  );
}
