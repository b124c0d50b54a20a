import { Button, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { FamilyNote } from '../../../../../contract/api.ts';
import { MAX_FAMILY_NOTE_LENGTH } from '../../../../../contract/field-rules.ts';
import { api } from '../../../../shared/api.ts';
import { formatDateTime } from '../../../../shared/dates.ts';
import { m } from '../../../../shared/messages.ts';
import { addOnce } from '../../../ui/add-once.ts';
import { Note, NoteDialog } from '../../../ui/notes.tsx';
import { Section } from '../../../ui/page.tsx';
import { ChangeButton, useFamily } from '../family.tsx';

/** Years of notes must not push the lessons off the screen. */
const SHOWN_AT_FIRST = 3;

export function Notes({ notes }: { notes: FamilyNote[] }): ReactNode {
  const familyId = useFamily().id;
  const [showsAll, setShowsAll] = useState(false);
  // The list owns the dialog, so that the typing stays if the note is removed or pushed out of sight.
  const [edited, setEdited] = useState<FamilyNote>();
  const shown = showsAll ? notes : notes.slice(0, SHOWN_AT_FIRST);
  return (
    <Section
      title={m.follow_up_notes()}
      actions={
        <ChangeButton label={m.pupils_add_note()}>{(close) => <FamilyNoteDialog onClose={close} />}</ChangeButton>
      }
    >
      {notes.length === 0 && <Text c="dimmed">{m.follow_up_no_notes()}</Text>}
      {shown.map((note) => (
        <Note
          key={note.id}
          text={note.text}
          byline={`${note.author} · ${formatDateTime(note.writtenAt)}`}
          actions={{
            edit: () => setEdited(note),
            remove: () => api('DELETE /console/family/note', { familyId, noteId: note.id }),
          }}
        />
      ))}
      {edited && (
        <FamilyNoteDialog
          note={notes.find(({ id }) => id === edited.id) ?? edited}
          onClose={() => setEdited(undefined)}
        />
      )}
      {shown.length < notes.length && (
        <Button variant="subtle" size="xs" onClick={() => setShowsAll(true)}>
          {m.follow_up_all_notes({ count: notes.length })}
        </Button>
      )}
    </Section>
  );
}

function FamilyNoteDialog({ note, onClose }: { note?: FamilyNote; onClose: () => void }): ReactNode {
  const familyId = useFamily().id;
  return (
    <NoteDialog
      note={note}
      readers={m.follow_up_note_readers()}
      maxLength={MAX_FAMILY_NOTE_LENGTH}
      send={({ values, changes, requestId }) =>
        note
          ? api('PUT /console/family/note', { ...changes, familyId, noteId: note.id })
          : addOnce('POST /console/family/note', { ...values, familyId, requestId })
      }
      onClose={onClose}
    />
  );
}
