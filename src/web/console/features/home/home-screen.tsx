import { Anchor, Button, Flex, Group, Paper, SegmentedControl, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { EditedHome } from '../../../../contract/api.ts';
import { LANGUAGES, type Language } from '../../../../contract/enums.ts';
import { api } from '../../../shared/api.ts';
import { currentLanguage, LANGUAGE_NAMES } from '../../../shared/locale.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useSearchParam } from '../../ui/address.ts';
import { FormAlert } from '../../ui/form-alert.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { askToDiscard } from '../../ui/unsaved.ts';
import { useRecordForm } from '../../ui/use-record-form.ts';
import { LivePreview } from './live-preview.tsx';
import { SectionList } from './section-list.tsx';

export function HomeScreen(): ReactNode {
  return (
    <Page
      title={m.sections_home_page()}
      hint={m.sections_hint()}
      actions={
        <Anchor href="/home" target="_blank" size="sm">
          {m.sections_open_app()}
        </Anchor>
      }
    >
      <Loaded query={useApi('GET /console/home', {})}>{(home) => <Editor home={home} />}</Loaded>
    </Page>
  );
}

function Editor({ home }: { home: EditedHome }): ReactNode {
  const [language, setLanguage] = useState<Language>(currentLanguage);
  const [linkedId] = useSearchParam('section', '');
  const [openId, setOpenId] = useState(linkedId);
  const form = useRecordForm({
    saved: { sections: home.sections },
    send: ({ values, changes }) =>
      api('PUT /console/home', { ...values, was: { sections: home.sections, ...changes.was } }),
  });
  const { sections } = form.values;
  // Clear the refusal on any change: it names a section by its number, which may now be another's.
  const [tried, setTried] = useState(sections);
  const refusal = tried === sections ? form.refusal : undefined;
  function save(): void {
    setTried(sections);
    form.submit();
  }
  const discard = async (): Promise<void> => {
    if (await askToDiscard()) form.discard();
  };

  return (
    <Flex gap="md" direction={{ base: 'column', lg: 'row' }} align={{ base: 'stretch', lg: 'flex-start' }}>
      <Stack flex={1} miw={0} gap="xs">
        <Paper p="xs" pos="sticky" top={56} style={{ zIndex: 5 }}>
          <Stack gap="xs">
            <Group justify="space-between" gap="xs">
              <SegmentedControl
                aria-label={m.sections_language()}
                data={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
                value={language}
                onChange={setLanguage}
              />
              <Group gap="xs">
                <Button variant="default" disabled={!form.isEdited} onClick={() => void discard()}>
                  {m.sections_discard()}
                </Button>
                <Button loading={form.pending} disabled={!form.isEdited} onClick={save}>
                  {m.console_save()}
                </Button>
              </Group>
            </Group>
            {form.isEdited && <FormAlert form={{ ...form, refusal }} />}
          </Stack>
        </Paper>
        <SectionList {...{ home, language, openId }} onOpen={setOpenId} {...form.field('sections')} />
      </Stack>
      <LivePreview sections={sections} language={language} sectionId={openId} />
    </Flex>
  );
}
