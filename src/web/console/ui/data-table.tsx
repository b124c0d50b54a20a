import { Table, Text, UnstyledButton, VisuallyHidden } from '@mantine/core';
import { ArrowDown, ArrowUp, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Empty } from './empty.tsx';

interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** Figures and buttons stand at the right. A column of buttons shows no title. */
  kind?: 'figure' | 'buttons';
  /** Makes its title a button. `order` is set while the rows are sorted by it. */
  sort?: { order?: 'ascending' | 'descending'; onSort: () => void };
}

interface Props<Row> {
  /** Its name, for a screen reader. */
  label: string;
  rows: Row[];
  columns: Column<Row>[];
  /** Shown in place of no rows. */
  empty: string;
  /** Drawn above `empty`, for a screen's main list. */
  icon?: LucideIcon;
}

export function DataTable<Row extends { id: string }>({ label, rows, columns, empty, icon }: Props<Row>): ReactNode {
  if (rows.length === 0) return icon ? <Empty icon={icon}>{empty}</Empty> : <Text c="dimmed">{empty}</Text>;
  return (
    // A keyboard must be able to scroll it, where it is wider than a phone.
    <div tabIndex={0} role="group" aria-label={label} style={{ overflowX: 'auto', position: 'relative' }}>
      <Table aria-label={label} miw={columns.length * 96} tabularNums>
        <Table.Thead>
          <Table.Tr>
            {columns.map(({ title, kind, sort }) => (
              <Table.Th key={title} ta={kind && 'right'} aria-sort={sort?.order}>
                {kind === 'buttons' ? <VisuallyHidden>{title}</VisuallyHidden> : <Title title={title} sort={sort} />}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row) => (
            <Table.Tr key={row.id}>
              {columns.map(({ title, cell, kind }) => (
                <Table.Td key={title} ta={kind && 'right'} style={kind && { whiteSpace: 'nowrap' }}>
                  {cell(row)}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </div>
  );
}

function Title({ title, sort }: Pick<Column<never>, 'title' | 'sort'>): ReactNode {
  if (!sort) return title;
  const Arrow = sort.order === 'ascending' ? ArrowUp : ArrowDown;
  return (
    <UnstyledButton fz="inherit" fw="inherit" mih={24} style={{ whiteSpace: 'nowrap' }} onClick={sort.onSort}>
      {title}
      {sort.order && <Arrow size={14} aria-hidden style={{ marginLeft: 2, verticalAlign: -2 }} />}
    </UnstyledButton>
  );
}
