import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { useSchool } from '../../../shared/queries.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import { StatusBadge } from '../../ui/status-badge.tsx';

/** Their keys are kept on the server, out of the database and its backups, so this only reports. */
export function Services(): ReactNode {
  return (
    <Section title={m.school_services()} hint={m.school_services_hint()}>
      <Loaded query={useSchool()}>
        {({ channels, payments, demo }) => (
          <DataTable
            label={m.school_services()}
            empty=""
            rows={[
              { id: m.console_email(), isOn: channels.email, use: m.school_service_mail() },
              { id: m.school_service_sms_name(), isOn: channels.mobile, use: m.school_service_sms() },
              { id: m.school_service_payments_name(), isOn: payments !== 'NONE', use: m.school_service_payments() },
            ]}
            columns={[
              { title: m.school_service(), cell: ({ id }) => id },
              { title: m.school_service_use(), cell: ({ use }) => use },
              {
                title: m.school_service_state(),
                kind: 'figure',
                cell: ({ isOn }) => (
                  <StatusBadge color={isOn ? 'green' : 'orange'}>
                    {demo ? m.school_service_demo() : isOn ? m.school_service_on() : m.school_service_off()}
                  </StatusBadge>
                ),
              },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
