import { Button, Group, NativeSelect, Stack, Tabs, Text } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Input } from '../../../contract/api.ts';
import { m } from '../../shared/messages.ts';
import { saveFile } from '../../shared/save-file.ts';
import { useAction } from '../../shared/use-action.ts';
import { Page } from './page.tsx';

const TABS = { '/books': m.books_monthly, '/books/payments': m.books_payments, '/books/report': m.school_report };

interface Props {
  tab: keyof typeof TABS;
  hint: ReactNode;
  actions: ReactNode;
  children: ReactNode;
}

/** Each tab is a screen of its own, so that only the one that is shown is loaded and counted. */
export function BooksPage({ tab, hint, actions, children }: Props): ReactNode {
  const navigate = useNavigate();
  return (
    <Page title={m.books_title()}>
      <Tabs value={tab} activateTabWithKeyboard={false} onChange={(to) => to && void navigate({ to })}>
        <Tabs.List mb="md">
          {Object.entries(TABS).map(([path, label]) => (
            <Tabs.Tab key={path} value={path}>
              {label()}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={tab}>
          <Stack>
            <Group justify="space-between" gap="xs">
              <Text size="sm" c="dimmed">
                {hint}
              </Text>
              <Group gap="xs">{actions}</Group>
            </Group>
            {children}
          </Stack>
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}

interface PeriodProps {
  years: number[] | undefined;
  /** Empty for the last twelve months. */
  year: string;
  onChange: (year: string) => void;
}

export function PeriodSelect({ years = [], year, onChange }: PeriodProps): ReactNode {
  return (
    <NativeSelect
      aria-label={m.school_report_period()}
      data={[{ value: '', label: m.school_report_last_months() }, ...years.map(String)]}
      value={year}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

type CsvCall = 'GET /console/report/csv' | 'GET /console/books/csv' | 'POST /console/payment/csv';

export function ExportButton<C extends CsvCall>({ call, input }: { call: C; input: Input<C> }): ReactNode {
  const download = useAction(call, {
    onSuccess: ({ fileName, csv }) => saveFile(fileName, new Blob([csv], { type: 'text/csv' })),
  });
  return (
    <Button
      variant="default"
      leftSection={<Download size={16} />}
      loading={download.pending}
      onClick={() => download.run(input)}
    >
      {m.school_report_export()}
    </Button>
  );
}
