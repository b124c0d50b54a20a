import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { AuditEntry } from '../../../contract/api.ts';

export function AuditChange({ entry }: { entry: AuditEntry }): ReactNode {
  return (
    <>
      <Text size="sm" fw={600} miw={220}>
        {entry.what}
      </Text>
      <Group component="dl" m={0} style={{ gap: '0 16px' }}>
        {entry.details.map(({ label, value }) => (
          <div key={label + value}>
            <Text component="dt" size="sm" c="dimmed" display="inline" mr={6}>
              {label}
            </Text>
            <Text component="dd" size="sm" display="inline" style={{ overflowWrap: 'anywhere' }}>
              {value}
            </Text>
          </div>
        ))}
      </Group>
    </>
  );
}
