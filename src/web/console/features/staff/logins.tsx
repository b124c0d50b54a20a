import { Alert, Badge, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { StaffMember } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { useSchool } from '../../../shared/queries.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { EditButton } from '../../ui/edit-button.tsx';
import { roleLabel } from '../../ui/labels.ts';
import { Section } from '../../ui/page.tsx';
import { LoginDialog } from './login-dialog.tsx';

export function Logins({ staff }: { staff: StaffMember[] }): ReactNode {
  const lacksMail = useSchool().data?.channels.email === false;
  return (
    <Section
      title={m.school_logins()}
      hint={m.school_logins_hint({ address: `${location.origin}/console` })}
      actions={<DialogButton label={m.school_login_add()}>{(close) => <LoginDialog onClose={close} />}</DialogButton>}
    >
      {lacksMail && <Alert color="orange">{m.school_logins_no_mail()}</Alert>}
      <DataTable
        label={m.school_logins()}
        rows={staff}
        empty=""
        columns={[
          {
            title: m.school_person_name(),
            cell: ({ name, active }) => (
              <Group gap="xs">
                {name}
                {!active && <Badge color="gray">{m.school_login_inactive()}</Badge>}
              </Group>
            ),
          },
          { title: m.console_email(), cell: ({ email }) => email },
          { title: m.school_login_role(), cell: ({ role }) => roleLabel(role) },
          { title: m.school_login_teacher(), cell: ({ teacherName }) => teacherName },
          {
            title: m.console_actions(),
            kind: 'buttons',
            cell: (member) => (
              <EditButton name={member.name}>{(close) => <LoginDialog member={member} onClose={close} />}</EditButton>
            ),
          },
        ]}
      />
    </Section>
  );
}
