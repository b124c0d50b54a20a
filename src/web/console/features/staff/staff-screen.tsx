import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { AddressTabs } from '../../ui/address-tabs.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { AuditLog } from './audit-log.tsx';
import { Logins } from './logins.tsx';

export function StaffScreen(): ReactNode {
  return (
    <Page title={m.school_staff()}>
      <Loaded query={useApi('GET /console/staff', {})}>
        {(staff) => (
          <AddressTabs
            tabs={[
              { value: 'logins', label: m.school_logins(), content: <Logins staff={staff} /> },
              { value: 'audit', label: m.school_audit(), content: <AuditLog staff={staff} /> },
            ]}
          />
        )}
      </Loaded>
    </Page>
  );
}
