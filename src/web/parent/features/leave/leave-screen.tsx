import type { ReactNode } from 'react';
import { dateOf } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi, useSchool } from '../../../shared/queries.ts';
import { Page } from '../../ui/page.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import { LeaveForm } from './leave-form.tsx';
import { LeaveList } from './leave-list.tsx';

const LOADING = <Skeleton heights={[380]} />;

export function LeaveScreen(): ReactNode {
  const school = useSchool();
  const leaves = useApi('GET /leave/findUpcoming', {});
  const children = useApi('GET /student/findByParentId', {});
  return (
    <Page title={m.leave_title()} back>
      <Loaded query={leaves} skeleton={LOADING}>
        {(taken) => (
          <>
            <LeaveList leaves={taken} />
            <Loaded query={school} skeleton={LOADING}>
              {({ now, rules }) => (
                <Loaded query={children} skeleton={LOADING}>
                  {(students) => <LeaveForm students={students} today={dateOf(now)} maxDays={rules.maxLeaveDays} />}
                </Loaded>
              )}
            </Loaded>
          </>
        )}
      </Loaded>
    </Page>
  );
}
