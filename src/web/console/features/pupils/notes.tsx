import { Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { PupilNote } from '../../../../contract/api.ts';
import { MAX_PUPIL_NOTE_LENGTH } from '../../../../contract/field-rules.ts';
import { api } from '../../../shared/api.ts';
import { formatDate } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { addOnce } from '../../ui/add-once.ts';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Note, NoteDialog } from '../../ui/notes.tsx';
import { Section } from '../../ui/page.tsx';

export function Notes({ studentId, notes }: { studentId: string; notes: PupilNote[] }): ReactNode {
  // The list owns the dialog, so that the typing stays if someone else removes the note.
  const [edited, setEdited] = useState<PupilNote>();
  const actionsOn = (note: PupilNote) => ({
    edit: () => setEdited(note),
    remove: () => api('DELETE /console/pupil/note', { studentId, noteId: note.id }),
  });
  const add = (
    <DialogButton label={m.pupils_add_note()} variant="light">
      {(close) => <PupilNoteDialog studentId={studentId} onClose={close} />}
    </DialogButton>
  );
  return (
    <Section title={m.pupils_notes()} actions={add}>
      {notes.length === 0 && <Text c="dimmed">{m.pupils_no_notes()}</Text>}
      {notes.map((note) => (
        <Note
          key={note.id}
          text={note.text}
          byline={`${note.author} · ${formatDate(note.date)}`}
          actions={note.canChange ? actionsOn(note) : undefined}
        />
      ))}
      {edited && (
        <PupilNoteDialog
          studentId={studentId}
          note={notes.find(({ id }) => id === edited.id) ?? edited}
          onClose={() => setEdited(undefined)}
        />
      )}
    </Section>
  );
}

interface DialogProps {
  studentId: string;
  note?: PupilNote;
  onClose: () => void;
}

function PupilNoteDialog({ studentId, note, onClose }: DialogProps): ReactNode {
  return (
    <NoteDialog
      note={note}
      readers={m.pupils_note_readers()}
      maxLength={MAX_PUPIL_NOTE_LENGTH}
      send={({ values, changes, requestId }) =>
        note
          ? api('PUT /console/pupil/note', { ...changes, studentId, noteId: note.id })
          : addOnce('POST /console/pupil/note', { ...values, studentId, requestId })
      }
      onClose={onClose}
    />
  );
}
