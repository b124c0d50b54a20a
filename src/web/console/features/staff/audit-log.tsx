import { Button, Group, NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import type { StaffMember } from '../../../../contract/api.ts';
import { formatDateTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { usePagedList } from '../../../shared/use-paged-list.ts';
import { useSearchParam } from '../../ui/address.ts';
import { AuditChange } from '../../ui/audit-change.tsx';
import { DataTable } from '../../ui/data-table.tsx';
import { Loading } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import { TextLink } from '../../ui/text-link.tsx';

export function AuditLog({ staff }: { staff: StaffMember[] }): ReactNode {
  const [staffId, setStaffId] = useSearchParam('by', '');
  const { rows, state, load } = usePagedList('POST /console/audit/list', { filters: { staffId } });

  return (
    <Section
      title={m.school_audit()}
      hint={m.school_audit_hint()}
      actions={
        <NativeSelect
          aria-label={m.school_audit_who()}
          data={[
            { value: '', label: m.school_audit_everyone() },
            ...staff.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          value={staffId}
          onChange={(event) => setStaffId(event.target.value)}
        />
      }
    >
      {state === 'first-load' ? (
        <Loading />
      ) : (
        <DataTable
          label={m.school_audit()}
          rows={rows}
          empty={state === 'failed' ? '' : m.school_audit_none()}
          columns={[
            {
              title: m.school_audit_when(),
              cell: ({ at }) => <span style={{ whiteSpace: 'nowrap' }}>{formatDateTime(at)}</span>,
            },
            { title: m.school_audit_who(), cell: ({ staffName }) => staffName ?? m.school_audit_command_line() },
            { title: m.school_audit_what(), cell: (entry) => <AuditChange entry={entry} /> },
            {
              title: m.school_audit_family(),
              cell: ({ family }) =>
                family && <TextLink to={`/families/${family.id}`}>{family.name || m.school_audit_family()}</TextLink>,
            },
          ]}
        />
      )}
      {state !== 'first-load' && state !== 'finished' && (
        <Group justify="center">
          <Button variant="default" loading={state === 'loading'} onClick={load}>
            {state === 'failed' ? m.console_try_again() : m.school_audit_older()}
          </Button>
        </Group>
      )}
    </Section>
  );
}
