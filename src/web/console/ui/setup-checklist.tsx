import { Anchor, Badge, Group, Progress, SimpleGrid, Text, ThemeIcon } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { Check, Circle } from 'lucide-react';
import type { ReactNode } from 'react';
import { admits } from '../../../contract/access.ts';
import type { Setup } from '../../../contract/api.ts';
import type { SetupStep } from '../../../contract/school-rules.ts';
import { m } from '../../shared/messages.ts';
import { useApi } from '../../shared/queries.ts';
import { HomeClaims } from './home-claims.tsx';
import { useMe } from './me.ts';
import { Section } from './page.tsx';

const STEPS: Record<SetupStep, { label: () => string; to: string; tab?: string; access: 'staff' | 'owner' }> = {
  name: { label: m.school_setup_name, to: '/settings', access: 'owner' },
  advisor: { label: m.school_setup_advisor, to: '/settings', access: 'owner' },
  course: { label: m.school_setup_course, to: '/courses', access: 'staff' },
  teacher: { label: m.school_setup_teacher, to: '/teachers', access: 'staff' },
  slots: { label: m.school_setup_slots, to: '/teachers', access: 'staff' },
  card: { label: m.school_setup_card, to: '/prices', access: 'owner' },
  mail: { label: m.school_setup_mail, to: '/settings', tab: 'services', access: 'owner' },
  payments: { label: m.school_setup_payments, to: '/settings', tab: 'services', access: 'owner' },
  staff: { label: m.school_setup_staff, to: '/staff', access: 'owner' },
  import: { label: m.school_setup_import, to: '/import', access: 'owner' },
};

/** Shown until the essential steps are done. */
export function SetupChecklist(): ReactNode {
  const setup = useSetup();
  return setup && !setup.ready && <Steps setup={setup} />;
}

/** Shown to an owner while the home page makes a built-in claim that no owner has confirmed. */
export function UnconfirmedClaims(): ReactNode {
  const claims = useSetup()?.homeClaims ?? [];
  return admits('owner', useMe().role) && claims.length > 0 && <HomeClaims claims={claims} />;
}

function useSetup(): Setup | undefined {
  return useApi('GET /console/setup', {}, { meta: { quiet: true } }).data;
}

function Steps({ setup }: { setup: Setup }): ReactNode {
  const essentials = setup.steps.filter(({ essential }) => essential);
  const progress = { done: essentials.filter(({ done }) => done).length, all: essentials.length };
  return (
    <Section title={m.school_setup()} hint={m.school_setup_progress(progress)}>
      <Progress value={(100 * progress.done) / progress.all} aria-label={m.school_setup()} />
      <SimpleGrid component="ol" cols={{ base: 1, md: 2 }} verticalSpacing="xs" p={0} m={0}>
        {setup.steps.map((step) => (
          <Step key={step.step} {...step} />
        ))}
      </SimpleGrid>
    </Section>
  );
}

function Step({ step, done, essential }: Setup['steps'][number]): ReactNode {
  const { label, to, tab, access } = STEPS[step];
  const canOpen = admits(access, useMe().role);
  return (
    <Group component="li" gap="xs" wrap="nowrap">
      <ThemeIcon
        role="img"
        aria-label={done ? m.school_setup_done() : m.school_setup_to_do()}
        color={done ? 'green' : 'gray'}
        variant={done ? 'filled' : 'transparent'}
        radius="xl"
        size={24}
      >
        {done ? <Check size={16} /> : <Circle size={24} strokeWidth={1.25} />}
      </ThemeIcon>
      {canOpen ? (
        <Anchor renderRoot={(anchor) => <Link to={to} search={{ tab }} {...anchor} />}>{label()}</Anchor>
      ) : (
        <Text>{m.school_setup_for_owner({ step: label() })}</Text>
      )}
      {!essential && (
        <Badge color="gray" flex="none">
          {m.school_setup_optional()}
        </Badge>
      )}
    </Group>
  );
}
