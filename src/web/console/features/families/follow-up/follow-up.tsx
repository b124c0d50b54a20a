import { Button, Group, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Advisor, FollowUp } from '../../../../../contract/api.ts';
import { api } from '../../../../shared/api.ts';
import { addDays, formatDate } from '../../../../shared/dates.ts';
import { m } from '../../../../shared/messages.ts';
import { useApi } from '../../../../shared/queries.ts';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { Loaded } from '../../../ui/loaded.tsx';
import { useMe } from '../../../ui/me.ts';
import { Section } from '../../../ui/page.tsx';
import { useRecordForm } from '../../../ui/use-record-form.ts';
import { AdvisorField, nameAdvisor } from '../advisor-field.tsx';
import { ChangeButton, useFamily } from '../family.tsx';
import { Fact } from '../summary.tsx';
import { ContactDialog } from './contact-dialog.tsx';
import { Notes } from './notes.tsx';

const SHORTCUTS = [
  { days: 1, label: m.follow_up_tomorrow },
  { days: 7, label: m.follow_up_in_week },
  { days: 30, label: m.follow_up_in_month },
];

export function FollowUpAndNotes(): ReactNode {
  const query = useApi('GET /console/family/followUp', { familyId: useFamily().id });
  return (
    <Loaded query={query}>
      {(followUp) => (
        <SimpleGrid cols={{ base: 1, md: 2 }}>
          <Summary {...followUp} />
          <Notes notes={followUp.notes} />
        </SimpleGrid>
      )}
    </Loaded>
  );
}

function Summary(followUp: FollowUp): ReactNode {
  const { advisorId, followUpDate, today } = followUp;
  const advisors = useApi('GET /console/advisors', {}).data;
  const advisor = advisors?.find(({ id }) => id === advisorId);
  // Keep the advisor in state, so that the dialog goes on editing her if the family is reassigned meanwhile.
  const [edited, setEdited] = useState<Advisor>();
  const me = useMe();
  const mayEditContact = advisor && !advisor.hasLeft && (me.role === 'OWNER' || me.id === advisor.id);
  return (
    <Section
      title={m.follow_up_title()}
      actions={
        <>
          {mayEditContact && (
            <Button variant="default" size="xs" onClick={() => setEdited(advisor)}>
              {m.follow_up_contact()}
            </Button>
          )}
          {edited && (
            <ContactDialog
              advisor={advisors?.find(({ id }) => id === edited.id) ?? edited}
              onClose={() => setEdited(undefined)}
            />
          )}
          <ChangeButton label={m.follow_up_edit()}>
            {(close) => <FollowUpDialog {...followUp} onClose={close} />}
          </ChangeButton>
        </>
      }
    >
      <SimpleGrid component="dl" cols={2} m={0}>
        <Fact name={m.families_column_advisor()}>{advisor ? nameAdvisor(advisor) : null}</Fact>
        <Fact name={m.follow_up_date()}>
          {followUpDate && (followUpDate === today ? m.follow_up_today() : formatDate(followUpDate))}
        </Fact>
      </SimpleGrid>
      {(advisor ?? !advisorId) && (
        <Text size="sm" c="dimmed">
          {whatParentSees(advisor)}
        </Text>
      )}
    </Section>
  );
}

function whatParentSees(advisor: Advisor | undefined): string {
  if (!advisor || advisor.hasLeft) return m.follow_up_sees_school();
  const { name, email, phone, qrCode } = advisor;
  return (email ?? phone ?? qrCode) ? m.follow_up_sees_own({ name }) : m.follow_up_sees_name({ name });
}

function FollowUpDialog({ advisorId, followUpDate, today, onClose }: FollowUp & { onClose: () => void }): ReactNode {
  const familyId = useFamily().id;
  const form = useRecordForm({
    saved: { advisorId, followUpDate },
    send: ({ changes }) => api('PUT /console/family/followUp', { ...changes, familyId }),
    onSaved: onClose,
  });
  const setDate = (date: string | null): void => form.edit({ followUpDate: date });
  return (
    <FormDialog title={m.follow_up_title()} action={form} onSubmit={form.submit} onClose={onClose}>
      <AdvisorField {...form.field('advisorId')} />
      <TextInput
        type="date"
        label={m.follow_up_date()}
        description={m.follow_up_date_hint()}
        min="2000-01-01"
        max="2199-12-31"
        value={form.values.followUpDate ?? ''}
        onChange={(event) => setDate(event.target.value || null)}
      />
      <Group gap="xs">
        {SHORTCUTS.map(({ days, label }) => (
          <Button key={days} variant="light" size="xs" onClick={() => setDate(addDays(today, days))}>
            {label()}
          </Button>
        ))}
        <Button variant="default" size="xs" onClick={() => setDate(null)}>
          {m.follow_up_no_date()}
        </Button>
      </Group>
    </FormDialog>
  );
}
