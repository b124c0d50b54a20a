import { Button, Group, List, SimpleGrid, Stack, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { HomeClaim } from '../../../contract/api.ts';
import { LANGUAGES } from '../../../contract/enums.ts';
import { onFirstClick } from '../../shared/first-click.ts';
import { LANGUAGE_NAMES } from '../../shared/locale.ts';
import { m } from '../../shared/messages.ts';
import { useAction } from '../../shared/use-action.ts';
import { Section } from './page.tsx';

/** Asks the owner to confirm the built-in claims that the home page makes about her school. */
export function HomeClaims({ claims }: { claims: HomeClaim[] }): ReactNode {
  return (
    <Section title={m.sections_claims()} hint={m.sections_claims_hint()}>
      {claims.map((claim) => (
        <Claim key={claim.sectionId} {...claim} />
      ))}
    </Section>
  );
}

function Claim({ sectionId, words }: HomeClaim): ReactNode {
  const confirm = useAction('PUT /console/home/confirm');
  const topic = sectionId === 'teachers' ? m.sections_claims_teachers() : m.sections_claims_payment();
  return (
    <Stack role="group" aria-label={topic} gap="xs" p="sm" bg="var(--page)" bdrs="md">
      <Group justify="space-between" gap="xs">
        <Text fw={700}>{topic}</Text>
        <Group gap="xs">
          <Button
            variant="default"
            size="xs"
            renderRoot={(anchor) => <Link to="/home" search={{ section: sectionId }} {...anchor} />}
          >
            {m.sections_claims_reword()}
          </Button>
          <Button
            size="xs"
            loading={confirm.pending}
            onClick={onFirstClick(() => confirm.run({ words: Object.values(words).flat() }))}
          >
            {m.sections_claims_true()}
          </Button>
        </Group>
      </Group>
      <SimpleGrid cols={{ base: 1, sm: 3 }}>
        {LANGUAGES.filter((language) => words[language].length > 0).map((language) => (
          <List key={language} size="sm" lang={language} aria-label={LANGUAGE_NAMES[language]}>
            {words[language].map((line, index) => (
              <List.Item key={index}>{line}</List.Item>
            ))}
          </List>
        ))}
      </SimpleGrid>
    </Stack>
  );
}
