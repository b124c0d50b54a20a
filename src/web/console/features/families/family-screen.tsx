import { Alert, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useIdParam } from '../../ui/address.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { Waitlists } from '../../ui/waitlists.tsx';
import { Children } from './children.tsx';
import { WaitingClaims } from './claims.tsx';
import { Enrollments } from './enrollments.tsx';
import { FamilyContext, nameOf } from './family.tsx';
import { FlaggedPayments } from './flagged-payments.tsx';
import { FollowUpAndNotes } from './follow-up/follow-up.tsx';
import { Lessons } from './lessons.tsx';
import { Records } from './records.tsx';
import { Balance, Contact } from './summary.tsx';

export function FamilyScreen(): ReactNode {
  const query = useApi('GET /console/family', { familyId: useIdParam() }, { meta: { quiet: true } });
  return (
    <Loaded query={query}>
      {(family) => (
        <FamilyContext key={family.id} value={family}>
          <Page
            title={nameOf(family)}
            hint={m.families_times_in({ city: family.zoneName, time: formatTime(family.now) })}
          >
            {family.deleted && <Alert color="gray">{m.families_is_deleted()}</Alert>}
            {family.locked && !family.deleted && <Alert color="red">{m.families_is_locked()}</Alert>}
            <WaitingClaims />
            <FlaggedPayments />
            <SimpleGrid cols={{ base: 1, md: 2 }}>
              <Contact />
              <Balance />
            </SimpleGrid>
            {!family.deleted && <FollowUpAndNotes />}
            <Children />
            <Enrollments />
            <Waitlists familyId={family.id} />
            <Lessons />
            <Records />
          </Page>
        </FamilyContext>
      )}
    </Loaded>
  );
}
