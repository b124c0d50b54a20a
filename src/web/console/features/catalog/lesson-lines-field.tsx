import { Fieldset, SimpleGrid, Text, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { LANGUAGES } from '../../../../contract/enums.ts';
import { LANGUAGE_NAMES } from '../../../shared/locale.ts';
import { m } from '../../../shared/messages.ts';
import { readLines, type Lines } from './lesson-lines.ts';

interface Props {
  value: Lines;
  onChange: (lines: Lines) => void;
  fault: string | undefined;
}

export function LessonLinesField({ value, onChange, fault }: Props): ReactNode {
  const label = m.catalog_lesson_names();
  return (
    <Fieldset legend={label} variant="unstyled">
      <Text size="xs" c="dimmed" mb="xs">
        {m.catalog_lines_hint()}
      </Text>
      <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="xs">
        {LANGUAGES.map((language) => (
          <Textarea
            key={language}
            description={LANGUAGE_NAMES[language]}
            aria-label={`${label} (${LANGUAGE_NAMES[language]})`}
            placeholder={language === 'en' ? undefined : m.console_falls_back()}
            // Unwrapped and equally tall, so that the lines stay side by side.
            wrap="off"
            rows={Math.max(4, ...Object.values(value).map((text) => text.split('\n').length + 1))}
            value={value[language]}
            onChange={(event) => onChange({ ...value, [language]: event.target.value })}
          />
        ))}
      </SimpleGrid>
      <Text size="sm" c={fault ? 'red' : 'dimmed'} mt={4} aria-live="polite">
        {fault ?? m.catalog_lines_count({ count: readLines(value).names.length })}
      </Text>
    </Fieldset>
  );
}
