import { Button, Group, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Pupil } from '../../../../contract/api.ts';
import { HOMEWORK_LIMITS } from '../../../../contract/homework.ts';
import { onFirstClick } from '../../../shared/first-click.ts';
import { m } from '../../../shared/messages.ts';

interface Props {
  saved: Pupil['homework'];
  /** An empty text means no homework. */
  value: string;
  onChange: (text: string) => void;
}

/** The field starts with the syllabus lesson's homework, so most reports need not touch it. */
export function HomeworkField({ saved: { own, text, handedIn }, value, onChange }: Props): ReactNode {
  const hint = value === own ? m.homework_own_hint() : m.homework_typed_hint();
  // If the child hands it in during an edit, keep the field so that the teacher can undo the edit.
  const isFixed = handedIn && value === text;
  const usual = handedIn ? text : own;
  return (
    <div>
      <Textarea
        label={m.homework_title()}
        description={handedIn ? m.homework_fixed() : value && hint}
        inputWrapperOrder={['label', 'input', 'description']}
        placeholder={m.homework_no_homework()}
        size="md"
        autosize
        maxLength={HOMEWORK_LIMITS.text}
        readOnly={isFixed}
        variant={isFixed ? 'filled' : 'default'}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      <Group gap={0} justify="flex-end">
        {usual && value !== usual && (
          <Button variant="subtle" onClick={onFirstClick(() => onChange(usual))}>
            {handedIn ? m.homework_undo() : m.homework_use_own()}
          </Button>
        )}
        {value && !handedIn && (
          <Button variant="subtle" onClick={onFirstClick(() => onChange(''))}>
            {m.homework_no_homework()}
          </Button>
        )}
      </Group>
    </div>
  );
}
