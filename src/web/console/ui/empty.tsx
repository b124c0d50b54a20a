import { Paper, Stack, Text, ThemeIcon } from '@mantine/core';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  children: string;
}

/** Stands in for a screen's main list while that has nothing in it. */
export function Empty({ icon: Icon, children }: Props): ReactNode {
  return (
    <Stack align="center" gap="sm" py={48} px="md">
      <ThemeIcon variant="light" size={56} radius="xl">
        <Icon size={28} aria-hidden />
      </ThemeIcon>
      <Text c="dimmed" ta="center" maw={520}>
        {children}
      </Text>
    </Stack>
  );
}

/** The same, for a list that is not inside a card. */
export function EmptyCard(empty: Props): ReactNode {
  return (
    <Paper>
      <Empty {...empty} />
    </Paper>
  );
}
