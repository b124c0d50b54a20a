import { Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { FamilyNote } from '../../../../../contract/api.ts';
import { MAX_FAMILY_NOTE_LENGTH } from '../../../../../contract/field-rules.ts';
import { api } from '../../../../shared/api.ts';
import { formatDateTime } from '../../../../shared/dates.ts';
import { m } from '../../../../shared/messages.ts';
import { addOnce } from '../../../ui/add-once.ts';
import { ConfirmButton } from '../../../ui/confirm-button.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { Section } from '../../../ui/page.tsx';
import { useRecordForm } from '../../../ui/use-record-form.ts';
import { ChangeButton, useFamily } from '../family.tsx';

/** Years of notes must not push the lessons off the screen. */
const SHOWN_AT_FIRST = 3;

export function Notes({ notes }: { notes: FamilyNote[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  // Held here, so that the typing stays if someone else removes the note, or a newer one pushes it out of sight.
  const [edited, setEdited] = useState<FamilyNote>();
  const shown = showsAll ? notes : notes.slice(0, SHOWN_AT_FIRST);
  return (
    <Section
      title={m.follow_up_notes()}
      actions={<ChangeButton label={m.pupils_add_note()}>{(close) => <NoteDialog onClose={close} />}</ChangeButton>}
    >
      {notes.length === 0 && <Text c="dimmed">{m.follow_up_no_notes()}</Text>}
      {shown.map((note) => (
        <Note key={note.id} note={note} onEdit={() => setEdited(note)} />
      ))}
      {edited && (
        <NoteDialog note={notes.find(({ id }) => id === edited.id) ?? edited} onClose={() => setEdited(undefined)} />
      )}
      {shown.length < notes.length && (
        <Button variant="subtle" size="xs" onClick={() => setShowsAll(true)}>
          {m.follow_up_all_notes({ count: notes.length })}
        </Button>
      )}
    </Section>
  );
}

function Note({ note, onEdit }: { note: FamilyNote; onEdit: () => void }): ReactNode {
  const familyId = useFamily().id;
  const byline = `${note.author} · ${formatDateTime(note.writtenAt)}`;
  return (
    <Stack component="article" gap={2} bg="var(--page)" p="xs" bdrs="md">
      <Text size="sm" style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}>
        {note.text}
      </Text>
      <Group gap={4}>
        <Text size="xs" c="dimmed" flex="1">
          {byline}
        </Text>
        <Button variant="subtle" size="compact-sm" aria-label={`${m.console_edit()} ${byline}`} onClick={onEdit}>
          {m.console_edit()}
        </Button>
        <ConfirmButton
          label={m.pupils_remove()}
          title={m.pupils_remove_note()}
          text={note.text}
          task={() => api('DELETE /console/family/note', { familyId, noteId: note.id })}
          variant="subtle"
          size="compact-sm"
        />
      </Group>
    </Stack>
  );
}

/** With no `note`, it adds one. */
function NoteDialog({ note, onClose }: { note?: FamilyNote; onClose: () => void }): ReactNode {
  const familyId = useFamily().id;
  const form = useRecordForm({
    saved: { text: note?.text ?? '' },
    send: ({ values, changes, requestId }) =>
      note
        ? api('PUT /console/family/note', { ...changes, familyId, noteId: note.id })
        : addOnce('POST /console/family/note', { ...values, familyId, requestId }),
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
        description={m.follow_up_note_readers()}
        data-autofocus
        autosize
        minRows={4}
        maxLength={MAX_FAMILY_NOTE_LENGTH}
        {...form.field('text')}
      />
    </FormDialog>
  );
}
