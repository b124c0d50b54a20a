import { Stack, Tabs, Text, Textarea, TextInput } from '@mantine/core';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { ANNOUNCEMENT_LIMITS as MAX } from '../../../../contract/announcements.ts';
import type { AnnouncementFields, AnnouncementReach } from '../../../../contract/api.ts';
import { LANGUAGES } from '../../../../contract/enums.ts';
import { lengthOf } from '../../../../contract/field-rules.ts';
import { currentLanguage, LANGUAGE_NAMES } from '../../../shared/locale.ts';
import { m } from '../../../shared/messages.ts';
import type { Edits } from '../../ui/use-record-form.ts';

interface Props {
  form: Edits<AnnouncementFields>;
  readers: AnnouncementReach['languages'] | undefined;
}

/** No field has a `maxLength`, which would cut a pasted text short in silence. The server names the limit. */
export function WordingFields({ form: { values, edit }, readers }: Props): ReactNode {
  const { title, body } = values;
  return (
    <Tabs defaultValue={[currentLanguage(), ...LANGUAGES].find((language) => title[language]) ?? currentLanguage()}>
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
              value={title[language] ?? ''}
              error={excess(title[language], MAX.title)}
              onChange={(event) => edit({ title: { ...title, [language]: event.target.value } })}
            />
            <Textarea
              label={m.announce_field_body()}
              aria-label={`${m.announce_field_body()} (${LANGUAGE_NAMES[language]})`}
              autosize
              minRows={5}
              maxRows={16}
              value={body[language] ?? ''}
              error={excess(body[language], MAX.body)}
              onChange={(event) => edit({ body: { ...body, [language]: event.target.value } })}
            />
          </Stack>
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}

function excess(typed: string | undefined, max: number): string | undefined {
  const length = lengthOf(typed?.trim() ?? '');
  return length > max ? m.announce_too_long({ length, max }) : undefined;
}
