import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { FAMILY_VIEWS, QUIET_DAYS, RUNNING_OUT_DAYS, type FamilyView } from '../../../../../contract/family-views.ts';
import { m } from '../../../../shared/messages.ts';
import { useListing } from './use-listing.ts';

const VIEWS: Record<FamilyView, { label: () => string; hint?: () => string }> = {
  ALL: { label: m.views_all },
  FOLLOW_UP: { label: m.views_follow_up, hint: m.views_follow_up_hint },
  TRIAL_NO_PURCHASE: { label: m.families_standing_TRIAL_NO_PURCHASE, hint: m.views_trial_hint },
  RUNNING_OUT: {
    label: m.families_standing_RUNNING_OUT,
    hint: () => m.views_running_out_hint({ days: RUNNING_OUT_DAYS }),
  },
  QUIET: { label: m.families_standing_QUIET, hint: () => m.views_quiet_hint({ days: QUIET_DAYS }) },
  NEVER_BOOKED: { label: m.families_standing_NEVER_BOOKED, hint: m.views_never_booked_hint },
};

export function ViewChips({ counts }: { counts?: Record<FamilyView, number> }): ReactNode {
  const { selection, change } = useListing();
  const hint = VIEWS[selection.view].hint?.();
  return (
    <div>
      <Group gap={6} role="group" aria-label={m.views_title()}>
        {FAMILY_VIEWS.map((view) => (
          <Button
            key={view}
            radius="xl"
            px="sm"
            variant={view === selection.view ? 'filled' : 'default'}
            aria-pressed={view === selection.view}
            onClick={() => change({ view, sort: '', order: 'ASC' })}
          >
            {[VIEWS[view].label(), counts?.[view]].join(' ')}
          </Button>
        ))}
      </Group>
      {hint && (
        <Text size="sm" c="dimmed" mt={6}>
          {hint}
        </Text>
      )}
    </div>
  );
}
