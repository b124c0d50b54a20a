import { Button, Grid, Group, Paper, Radio, Stack, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { ANNOUNCEMENT_KINDS } from '../../../../contract/announcements.ts';
import type { AnnouncementFields } from '../../../../contract/api.ts';
import { LANGUAGES } from '../../../../contract/enums.ts';
import { api } from '../../../shared/api.ts';
import { addDays, formatDateTime } from '../../../shared/dates.ts';
import { currentLanguage } from '../../../shared/locale.ts';
import { m } from '../../../shared/messages.ts';
import { addOnce } from '../../ui/add-once.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { useMe } from '../../ui/me.ts';
import { Section } from '../../ui/page.tsx';
import { useRecordForm, type RecordForm } from '../../ui/use-record-form.ts';
import { AudienceField } from './audience-field.tsx';
import { KINDS, sayAudience } from './labels.ts';
import { Reach, ReachCounts, useReach } from './reach.tsx';
import { TestButton } from './test-button.tsx';
import { findFaultyField, nameOfField, WordingFields } from './wording-fields.tsx';
import { Wording } from './wording.tsx';

type Form = RecordForm<AnnouncementFields>;

/** With an `id`, it edits one that is scheduled. */
export function AnnouncementForm({ id, saved }: { id?: string; saved: AnnouncementFields }): ReactNode {
  const navigate = useNavigate();
  const [isConfirming, { open, close }] = useDisclosure();
  const form = useRecordForm({
    saved,
    send: ({ values, changes, requestId }): Promise<{ id: string } | null> =>
      id
        ? api('PUT /console/announcement', { ...changes, announcementId: id })
        : addOnce('POST /console/announcement', { ...values, requestId }),
    onSaved(added) {
      close();
      return added && navigate({ to: `/announcements/${added.id}`, replace: true, ignoreBlocker: true });
    },
  });
  const { kind, audience, sendAt } = form.values;
  const reach = useReach(form.values);
  const [shown, show] = useState(
    [currentLanguage(), ...LANGUAGES].find((language) => saved.title[language]) ?? currentLanguage(),
  );
  const [marksEmpty, setMarksEmpty] = useState(false);

  function review(element: HTMLFormElement): void {
    const faulty = findFaultyField(form.values, shown);
    if (faulty) {
      setMarksEmpty(true);
      // A field takes the focus only once its tab is drawn.
      flushSync(() => show(faulty.language));
      element.querySelector<HTMLElement>(`[name="${nameOfField(faulty)}"]`)?.focus();
      return;
    }
    form.reset();
    void reach.query.refetch();
    open();
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        review(event.currentTarget);
      }}
    >
      <Grid>
        <Grid.Col span={{ base: 12, md: 7 }}>
          <Section title={m.announce_message()}>
            <Radio.Group label={m.announce_kind()} value={kind}>
              <Stack gap="xs" mt={4}>
                {ANNOUNCEMENT_KINDS.map((each) => (
                  <Radio
                    key={each}
                    value={each}
                    label={KINDS[each].name()}
                    description={KINDS[each].hint()}
                    onChange={() => form.edit({ kind: each })}
                  />
                ))}
              </Stack>
            </Radio.Group>
            <AudienceField value={audience} onChange={(next) => form.edit({ audience: next })} />
            <WordingFields
              form={form}
              readers={reach.query.data?.languages}
              shown={shown}
              onShow={show}
              marksEmpty={marksEmpty}
            />
            <TimeField form={form} />
            <Group justify="flex-end" gap="xs">
              <TestButton {...form.values} hasMail={reach.query.data?.channels.includes('MAIL') ?? true} />
              <Button type="submit" disabled={id !== undefined && !form.isEdited}>
                {id ? m.announce_review_changes() : m.announce_review()}
              </Button>
            </Group>
          </Section>
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 5 }}>
          <Reach {...reach} kind={kind} isLater={sendAt !== null} />
        </Grid.Col>
      </Grid>
      {isConfirming && (
        <FormDialog
          title={id ? m.announce_review_changes() : m.announce_review()}
          // Closing the review keeps the form, so it need not ask.
          action={{ ...form, isEdited: false }}
          confirm={sendAt === null ? m.announce_send_now() : m.announce_schedule()}
          disabled={
            !reach.query.data || reach.query.isPlaceholderData || (sendAt === null && !reach.query.data.families)
          }
          onSubmit={form.submit}
          onClose={close}
        >
          <Text fw={600}>
            {KINDS[kind].name()} · {sayAudience({ audience, audienceNames: reach.query.data?.audienceNames ?? [] })}
          </Text>
          <Paper withBorder p="sm">
            <Stack>
              <Wording {...form.values} />
            </Stack>
          </Paper>
          <Text>
            {sendAt === null
              ? m.announce_confirm_now()
              : m.announce_confirm_later({ when: formatDateTime(`${sendAt}:00`) })}
          </Text>
          {reach.query.data && <ReachCounts {...reach.query.data} />}
        </FormDialog>
      )}
    </form>
  );
}

function TimeField({ form }: { form: Form }): ReactNode {
  const { now, zoneName } = useMe();
  const { sendAt } = form.values;
  return (
    <>
      <Radio.Group
        label={m.announce_when()}
        value={sendAt === null ? 'now' : 'later'}
        onChange={(when) => form.edit({ sendAt: when === 'now' ? null : `${addDays(now, 1)}T10:00` })}
      >
        <Group mt={4}>
          <Radio value="now" label={m.announce_now()} />
          <Radio value="later" label={m.announce_later()} />
        </Group>
      </Radio.Group>
      {sendAt !== null && (
        <TextInput
          type="datetime-local"
          label={m.announce_send_at()}
          description={zoneName}
          required
          maw={280}
          min={now.slice(0, 16)}
          value={sendAt}
          onChange={(event) => form.edit({ sendAt: event.target.value })}
        />
      )}
    </>
  );
}
