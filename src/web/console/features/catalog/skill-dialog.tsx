import { Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { EditedSkill, SkillWords } from '../../../../contract/api.ts';
import { SKILL_LIMITS } from '../../../../contract/skills.ts';
import { api } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { LocalizedField } from '../../ui/localized-field.tsx';
import { useRecordForm } from '../../ui/use-record-form.ts';

const BLANK = { en: '' };
const LEVEL_LABELS = { low: m.skills_low, middle: m.skills_middle, high: m.skills_high };

interface Props {
  courseId: string;
  skills: EditedSkill[];
  usual: SkillWords[];
  /** The skill to edit. Without it, the dialog adds one. */
  skill?: EditedSkill;
  onClose: () => void;
}

export function SkillDialog({ courseId, skills, usual, skill, onClose }: Props): ReactNode {
  // Edit the list as it was on opening, so that the server recognises a new skill that is sent twice.
  const [opening] = useState(skills);
  const form = useRecordForm<SkillWords>({
    saved: skill ?? { low: BLANK, middle: BLANK, high: BLANK, ...usual[0], name: BLANK },
    send({ values, changes }) {
      const withEdit = (words: Partial<SkillWords>): EditedSkill[] =>
        skills.map((each) => (each === skill ? { ...each, ...words } : each));
      return api(
        'PUT /console/course/skills',
        skill
          ? { courseId, skills: withEdit(values), was: { skills: withEdit(changes.was) } }
          : { courseId, skills: [...opening, values], was: { skills: opening } },
      );
    },
    onSaved: onClose,
  });
  return (
    <FormDialog
      title={skill ? m.skills_edit() : m.skills_add()}
      size="lg"
      action={form}
      onSubmit={form.submit}
      onClose={onClose}
    >
      <LocalizedField label={m.skills_name()} required maxLength={SKILL_LIMITS.name} {...form.field('name')} />
      {(['low', 'middle', 'high'] as const).map((level) => (
        <LocalizedField
          key={level}
          label={LEVEL_LABELS[level]()}
          required
          maxLength={SKILL_LIMITS.level}
          {...form.field(level)}
        />
      ))}
      {skill && (
        <Text size="sm" c="dimmed">
          {m.skills_edit_hint()}
        </Text>
      )}
    </FormDialog>
  );
}
