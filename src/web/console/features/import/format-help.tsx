import { Button, List } from '@mantine/core';
import type { ReactNode } from 'react';
import { MAX_IMPORT_MEGABYTES, MAX_IMPORT_ROWS } from '../../../../contract/field-rules.ts';
import { m } from '../../../shared/messages.ts';
import { Section } from '../../ui/page.tsx';

/** The byte order mark. Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

export function FormatHelp(): ReactNode {
  const href = `data:text/csv;charset=utf-8,${encodeURIComponent(`${BYTE_ORDER_MARK}${m.import_template()}\r\n`)}`;
  const template = (
    <Button component="a" href={href} download="families.csv" variant="default">
      {m.import_download()}
    </Button>
  );
  return (
    <Section title={m.import_format()} actions={template}>
      <List size="sm" spacing="xs">
        <List.Item>{m.import_format_file({ megabytes: MAX_IMPORT_MEGABYTES, rows: MAX_IMPORT_ROWS })}</List.Item>
        <List.Item>{m.import_format_rows()}</List.Item>
        <List.Item>{m.import_format_balance()}</List.Item>
        <List.Item>{m.import_format_times()}</List.Item>
        <List.Item>{m.import_format_repeat()}</List.Item>
      </List>
    </Section>
  );
}
