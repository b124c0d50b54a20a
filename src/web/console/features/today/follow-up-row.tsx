import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatMonthDay } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { DoneButton, FamilyLink, GoButton, NeedRow, type Item } from './need-row.tsx';

export function FollowUpRow({
  item: { family, date, isOverdue, advisor, note },
}: {
  item: Item<'followUps'>;
}): ReactNode {
  const when = isOverdue ? m.follow_up_since({ date: formatMonthDay(date) }) : m.follow_up_today();
  return (
    <NeedRow
      who={<FamilyLink family={family} />}
      what={
        <>
          {[when, advisor ?? m.follow_up_no_advisor()].join(' · ')}
          {note && (
            <Text component="span" size="sm" c="dimmed" lineClamp={3}>
              {note}
            </Text>
          )}
        </>
      }
    >
      <GoButton to={`/families/${family.id}`} label={m.follow_up_open()} />
      <DoneButton
        call="PUT /console/family/followUp"
        input={{ familyId: family.id, followUpDate: null, was: { followUpDate: date } }}
      />
    </NeedRow>
  );
}
