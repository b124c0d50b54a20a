import { Stack, Tabs, Text, Textarea, TextInput } from '@mantine/core';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { ANNOUNCEMENT_LIMITS as MAX, listBegunLanguages } from '../../../../contract/announcements.ts';
import type { AnnouncementFields, AnnouncementReach } from '../../../../contract/api.ts';
import { LANGUAGES, type Language } from '../../../../contract/enums.ts';
import { lengthOf } from '../../../../contract/field-rules.ts';
import { trimText } from '../../../../contract/typed/characters.ts';
import { LANGUAGE_NAMES } from '../../../shared/locale.ts';
import { m } from '../../../shared/messages.ts';
import type { Edits } from '../../ui/use-record-form.ts';

const PARTS = ['title', 'body'] as const;
const MISSING = { title: m.announce_title_missing, body: m.announce_body_missing };

type Wording = Pick<AnnouncementFields, (typeof PARTS)[number]>;

interface Field {
  language: Language;
  part: keyof Wording;
}

interface Props {
  form: Edits<AnnouncementFields>;
  readers: AnnouncementReach['languages'] | undefined;
  /** The open tab. */
  shown: Language;
  onShow: (language: Language) => void;
  /** Whether to mark empty fields, which is done only after an attempt to send. */
  marksEmpty: boolean;
}

/** No field has a `maxLength`, which would cut a pasted text short in silence. */
export function WordingFields({ form: { values, edit }, readers, shown, onShow, marksEmpty }: Props): ReactNode {
  const { title, body } = values;
  const needed = marksEmpty ? listNeeded(values, shown) : [];
  const propsOf = (language: Language, part: Field['part']) => ({
    name: nameOfField({ language, part }),
    value: values[part][language] ?? '',
    error: faultOf(values, { language, part }, needed.includes(language)),
  });
  return (
    <Tabs value={shown} onChange={(language) => onShow(language as Language)}>
      <Tabs.List>
        {LANGUAGES.map((language) => (
          <Tabs.Tab
            key={language}
            value={language}
            rightSection={title[language] && body[language] && <Check size={14} aria-hidden />}
          >
            {LANGUAGE_NAMES[language]}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {LANGUAGES.map((language) => (
        <Tabs.Panel key={language} value={language} pt="xs">
          <Stack gap="xs">
            <Text size="sm" c="dimmed">
              {readers && m.announce_readers({ count: readers[language] })} {m.announce_falls_back()}
            </Text>
            <TextInput
              label={m.announce_field_title()}
              aria-label={`${m.announce_field_title()} (${LANGUAGE_NAMES[language]})`}
              {...propsOf(language, 'title')}
              onChange={(event) => edit({ title: { ...title, [language]: event.target.value } })}
            />
            <Textarea
              label={m.announce_field_body()}
              aria-label={`${m.announce_field_body()} (${LANGUAGE_NAMES[language]})`}
              autosize
              minRows={5}
              maxRows={16}
              {...propsOf(language, 'body')}
              onChange={(event) => edit({ body: { ...body, [language]: event.target.value } })}
            />
          </Stack>
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}

export function nameOfField({ language, part }: Field): string {
  return `${part}-${language}`;
}

/** The first field that the server would refuse. With nothing written, it is the title in the language `shown`. */
export function findFaultyField(wording: Wording, shown: Language): Field | undefined {
  return listNeeded(wording, shown)
    .flatMap((language) => PARTS.map((part) => ({ language, part })))
    .find((field) => faultOf(wording, field, true));
}

function listNeeded(wording: Wording, shown: Language): Language[] {
  const begun = listBegunLanguages(wording);
  return begun.length > 0 ? begun : [shown];
}

function faultOf(wording: Wording, { language, part }: Field, isNeeded: boolean): string | undefined {
  const length = lengthOf(trimText(wording[part][language] ?? ''));
  if (length > MAX[part]) return m.announce_too_long({ length, max: MAX[part] });
  return isNeeded && length === 0 ? MISSING[part]({ language: LANGUAGE_NAMES[language] }) : undefined;
}
