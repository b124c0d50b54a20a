import { useState, type ReactNode } from 'react';
import type { EditedCourse, LocalizedText } from '../../../../contract/api.ts';
import { CATALOG_LIMITS } from '../../../../contract/field-rules.ts';
import { isSame, merge } from '../../../../contract/merge.ts';
import { syllabusOf, type Syllabus } from '../../../../contract/syllabus.ts';
import { api } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { LocalizedField } from '../../ui/localized-field.tsx';
import { useUnsaved } from '../../ui/unsaved.ts';
import { useSaving } from '../../ui/use-saving.ts';
import { LessonLinesField } from './lesson-lines-field.tsx';
import { readLines, writeLines, type Lines } from './lesson-lines.ts';

interface Props {
  course: EditedCourse;
  /** The unit to edit. Without it, the dialog adds one. */
  unitId?: string;
  mode: 'add' | 'rename';
  onClose: () => void;
}

interface Draft {
  /** The syllabus as it was on opening. With a newer one, a line could rename the wrong lesson. */
  was: Syllabus;
  name: LocalizedText;
  lines: Lines;
}

export function UnitDialog({ course, unitId, mode, onClose }: Props): ReactNode {
  const isRenaming = mode === 'rename';
  function draftOf(units: Syllabus): Draft {
    const { name = { en: '' }, lessons = [] } = units.find(({ id }) => id === unitId) ?? {};
    const listed = lessons.filter(({ id }) => isRenaming || !id).map((lesson) => lesson.name);
    return { was: syllabusOf(course), name, lines: writeLines(listed) };
  }
  const [opening] = useState(() => draftOf(syllabusOf(course)));
  const [draft, setDraft] = useState(opening);
  const { was, name, lines } = draft;

  const unit = was.find(({ id }) => id === unitId);
  const old = unit?.lessons ?? [];
  const { names, fault: unreadable } = readLines(lines);
  const fault =
    unreadable ?? (isRenaming && names.length !== old.length ? m.catalog_lines_keep({ count: old.length }) : undefined);
  const lessons = isRenaming
    ? names.map((each, line) => ({ id: old[line]?.id, name: each }))
    : [...old, ...names.map((each) => ({ name: each }))];
  const units = unit
    ? was.map((each) => (each === unit ? { ...unit, name, lessons } : each))
    : [...was, { name, lessons }];

  const save = useSaving({
    input: { courseId: course.id, units, was: { units: was } },
    send: (input) => api('PUT /console/course/syllabus', input),
    onSaved: onClose,
    onChoose: (side) => setDraft(draftOf(merge(was, units, syllabusOf(course), side))),
  });
  const isEdited = !isSame(draft, opening);
  useUnsaved(isEdited);

  return (
    <FormDialog
      title={isRenaming ? m.catalog_rename() : unit ? m.catalog_add_lessons() : m.catalog_add_unit()}
      size="xl"
      action={{ ...save, isEdited }}
      disabled={fault !== undefined || names.length === 0}
      onSubmit={save.submit}
      onClose={onClose}
    >
      <LocalizedField
        label={m.catalog_unit_name()}
        required
        maxLength={CATALOG_LIMITS.name}
        value={name}
        onChange={(next) => setDraft({ ...draft, name: next })}
      />
      <LessonLinesField value={lines} onChange={(next) => setDraft({ ...draft, lines: next })} fault={fault} />
    </FormDialog>
  );
}
