import { NativeSelect, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { NamedSlide } from '../../../../../contract/api.ts';
import { MAX_SLIDES } from '../../../../../contract/slide-limits.ts';
import { m } from '../../../../shared/messages.ts';
import type { Batch } from './batches.ts';
import { sumPages, type Source } from './sources.ts';

interface Props {
  batch: Batch;
  choices: { value: string; label: string }[];
  /** Every file that goes to this row's lesson, and the lesson's present slides. */
  together: Source[];
  replaced: NamedSlide[];
  disabled: boolean;
  onChoose: (lessonId: string) => void;
}

export function BatchRow(props: Props): ReactNode {
  const { batch, choices, disabled, onChoose } = props;
  const { path, sources, lessonId, isSaved } = batch;
  const name = sources.length > 1 ? `${path} … ${sources.at(-1)?.file.name ?? ''}` : path;
  return (
    <Table.Tr style={{ verticalAlign: 'top' }}>
      <Table.Td style={{ overflowWrap: 'anywhere' }}>
        {name}
        <Text size="xs" c="dimmed">
          {m.deck_pages({ count: sumPages(sources) })}
        </Text>
      </Table.Td>
      <Table.Td>
        <NativeSelect
          size="xs"
          aria-label={m.deck_lesson_for({ name })}
          data={[{ value: '', label: m.deck_leave_out() }, ...choices]}
          value={lessonId}
          disabled={disabled || isSaved}
          onChange={({ target }) => onChoose(target.value)}
        />
        {notesOn(props).map(([color, text]) => (
          <Text key={text} size="xs" mt={2} c={color}>
            {text}
          </Text>
        ))}
      </Table.Td>
    </Table.Tr>
  );
}

function notesOn({ batch, choices, together, replaced }: Props): [color: string, text: string][] {
  const { lessonId, candidates, sources, isSaved } = batch;
  if (isSaved) return [['green', m.console_saved()]];
  if (!lessonId) {
    const lessons = choices.filter(({ value }) => candidates.some(({ id }) => id === value)).map(({ label }) => label);
    if (lessons.length > 1) return [['red', m.deck_ambiguous({ lessons: lessons.join(' / ') })]];
    return lessons.length === 0 ? [['red', m.deck_unmatched()]] : [];
  }
  const count = sumPages(together);
  if (count > MAX_SLIDES) return [['red', m.deck_too_many({ count, max: MAX_SLIDES })]];

  const samples = replaced.filter(({ sample }) => sample).length;
  const notes: [string, string][] = [];
  if (together.length > sources.length) notes.push(['red', m.deck_joined({ count })]);
  if (replaced.length > 0) notes.push(['dimmed', m.deck_replaces({ count: replaced.length })]);
  if (samples > 0) notes.push(['dimmed', m.deck_replaces_samples({ count: samples })]);
  return notes;
}
