import { Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { LocalizedText } from '../../../../contract/api.ts';
import { LANGUAGES, type Language } from '../../../../contract/enums.ts';
import { inNearestLanguage } from '../../../../contract/home-rules.ts';
import { isSame } from '../../../../contract/merge.ts';
import { LANGUAGE_NAMES } from '../../../shared/locale.ts';
import { m } from '../../../shared/messages.ts';

interface Props {
  label: string;
  language: Language;
  value: LocalizedText;
  onChange: (value: LocalizedText) => void;
  /** Undefined for a new text. */
  saved: LocalizedText | undefined;
  maxLength: number;
  multiline?: boolean;
  autoFocus?: boolean;
}

/** One language of a text. An empty box shows what its readers get instead. */
export function WordingField({ label, language, value, onChange, saved, multiline, ...input }: Props): ReactNode {
  const untouched = LANGUAGES.filter((each) => value[each] && value[each] === saved?.[each]);
  const languages = untouched.map((each) => LANGUAGE_NAMES[each]).join(' · ');
  const field = {
    ...input,
    label: `${label} (${LANGUAGE_NAMES[language]})`,
    description: languages && !isSame(value, saved) ? m.sections_old_wording({ languages }) : undefined,
    inputWrapperOrder: ['label' as const, 'input' as const, 'description' as const],
    placeholder: inNearestLanguage(value, language),
    value: value[language] ?? '',
    onChange: (event: { target: { value: string } }) => onChange({ ...value, [language]: event.target.value }),
  };
  return multiline ? <Textarea autosize maxRows={12} {...field} /> : <TextInput {...field} />;
}
