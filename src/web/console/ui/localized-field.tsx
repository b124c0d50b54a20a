import { Fieldset, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { LocalizedText } from '../../../contract/api.ts';
import { LANGUAGES } from '../../../contract/enums.ts';
import { currentLanguage, LANGUAGE_NAMES } from '../../shared/locale.ts';
import { m } from '../../shared/messages.ts';

interface Props {
  label: string;
  value: LocalizedText;
  onChange: (value: LocalizedText) => void;
  maxLength: number;
  /** Makes the English text required. The other languages fall back to it. */
  required?: boolean;
  multiline?: boolean;
}

export function LocalizedField({ label, value, onChange, maxLength, required, multiline }: Props): ReactNode {
  return (
    <Fieldset legend={label} variant="unstyled">
      <SimpleGrid cols={{ base: 1, sm: multiline ? 1 : 3 }} spacing="xs">
        {LANGUAGES.map((language) => {
          const field = {
            description: LANGUAGE_NAMES[language],
            'aria-label': `${label} (${LANGUAGE_NAMES[language]})`,
            placeholder: language === 'en' ? undefined : m.console_falls_back(),
            required: required && language === 'en',
            maxLength,
            value: value[language] ?? '',
            onChange: (event: { target: { value: string } }) => onChange({ ...value, [language]: event.target.value }),
          };
          return multiline ? (
            <Textarea key={language} autosize minRows={2} maxRows={14} {...field} />
          ) : (
            <TextInput key={language} {...field} />
          );
        })}
      </SimpleGrid>
    </Fieldset>
  );
}

/** The text in the console's language, else in English. */
export function inMyLanguage(text: LocalizedText): string {
  return text[currentLanguage()] || text.en;
}
