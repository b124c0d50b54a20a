import type { ReactNode } from 'react';
import type { NamedZone } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { browserZone, storedParent, storeParent } from '../../../shared/session.ts';
import { useAction } from '../../../shared/use-action.ts';
import { SearchableOptions } from '../../ui/searchable-options.tsx';
import { Sheet } from '../../ui/sheet.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';

export function ZoneSheet({ onClose }: { onClose: () => void }): ReactNode {
  const zones = useApi('GET /zoneId/findNamed', {});
  const { id, zoneId: current } = storedParent();
  const own = browserZone();
  const choose = useAction('PUT /parent/updateZoneId', {
    success: m.settings_zone_set,
    onSuccess(parent) {
      onClose();
      storeParent(parent);
    },
  });
  const rank = ({ zoneId }: NamedZone): number => [current, own].lastIndexOf(zoneId);

  return (
    <Sheet tall title={m.settings_zone()} onClose={onClose}>
      <Loaded query={zones} skeleton={<Skeleton heights={[48, 48, 48, 48, 48, 48]} />}>
        {(list) => (
          <SearchableOptions
            label={m.settings_zone_search()}
            rows={[...list]
              .sort((a, b) => rank(b) - rank(a))
              .map(({ zoneId, city, country, offset, keywords }) => ({
                key: zoneId,
                name: city,
                note: [country, zoneId === own && m.settings_zone_own()].filter(Boolean).join(' · '),
                detail: m.settings_zone_offset({ offset }),
                keywords,
                selected: zoneId === current,
                onPick: () => choose.run({ id, zoneId }),
              }))}
          />
        )}
      </Loaded>
    </Sheet>
  );
}
