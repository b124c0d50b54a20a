import { Alert, Button, Group, Text } from '@mantine/core';
import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../shared/api.ts';
import { m } from '../../shared/messages.ts';
import { useTask } from '../../shared/use-action.ts';
import { useMe } from '../ui/me.ts';

/** Above every screen of a new login, until she has chosen between the school's zone and her browser's. */
export function ZoneOffer(): ReactNode {
  const { zoneOffer: offer, zoneId: current, zoneName } = useMe();
  const choose = useTask(
    async (zoneId: string) => {
      if (offer?.forSchool) await api('PUT /console/settings', { zoneId, was: { zoneId: current } });
      await api('PUT /console/me', { zoneId });
    },
    { success: m.console_saved },
  );
  if (!offer) return null;

  const zones = { current: zoneName, offered: offer.zoneName };
  return (
    <Alert role="region" mb="md" icon={<Globe aria-hidden />} title={m.console_zone_offer()}>
      <Text size="sm">{offer.forSchool ? m.console_zone_offer_school(zones) : m.console_zone_offer_own(zones)}</Text>
      <Group gap="xs" mt="sm">
        <Button disabled={choose.pending} onClick={() => choose.run(offer.zoneId)}>
          {m.console_zone_use({ zone: offer.zoneName })}
        </Button>
        <Button variant="default" disabled={choose.pending} onClick={() => choose.run(current)}>
          {m.console_zone_keep({ zone: zoneName })}
        </Button>
      </Group>
    </Alert>
  );
}
