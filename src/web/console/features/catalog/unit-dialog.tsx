import { useState, type ReactNode } from 'react';
import type { EditedCourse, LocalizedText } from '../../../../contract/api.ts';
import { CATALOG_LIMITS } from '../../../../contract/field-rules.ts';
import { m } from '../../../shared/messages.ts';
import { useAction } from '../../../shared/use-action.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { LocalizedField } from '../../ui/localized-field.tsx';
import { LessonLinesField } from './lesson-lines-field.tsx';
import { readLines, writeLines } from './lesson-lines.ts';

interface Props {
  course: EditedCourse;
  /** The unit's. One past the last is a new unit. */
  index: number;
  mode: 'add' | 'rename';
  onClose: () => void;
}

export function UnitDialog({ course, index, mode, onClose }: Props): ReactNode {
  // As it was on opening: against a syllabus fetched since, a line could rename the wrong lesson, or be added twice.
  const [{ units, place }] = useState({ units: course.units, place: index });
  const unit = units[place];
  const old = unit?.lessons ?? [];
  const isRenaming = mode === 'rename';
  const [name, setName] = useState<LocalizedText>(unit?.name ?? { en: '' });
  const [lines, setLines] = useState(writeLines(isRenaming ? old.map((lesson) => lesson.name) : []));
  const save = useAction('PUT /console/course/syllabus', {
    inline: true,
    success: m.console_saved,
    onSuccess: onClose,
  });

  const { names, fault: unreadable } = readLines(lines);
  const fault =
    unreadable ?? (isRenaming && names.length !== old.length ? m.catalog_lines_keep({ count: old.length }) : undefined);
  const lessons = isRenaming
    ? names.map((each, line) => ({ id: old[line]?.id, name: each }))
    : [...old, ...names.map((each) => ({ name: each }))];
  const title = isRenaming ? m.catalog_rename() : unit ? m.catalog_add_lessons() : m.catalog_add_unit();

  return (
    <FormDialog
      title={title}
      size="xl"
      action={save}
      disabled={fault !== undefined || names.length === 0}
      onSubmit={() =>
        save.run({
          courseId: course.id,
          units: [...units.slice(0, place), { name, lessons }, ...units.slice(place + 1)],
        })
      }
      onClose={onClose}
    >
      <LocalizedField
        label={m.catalog_unit_name()}
        required
        maxLength={CATALOG_LIMITS.name}
        value={name}
        onChange={setName}
      />
      <LessonLinesField value={lines} onChange={setLines} fault={fault} />
    </FormDialog>
  );
}
