import { TabletSmartphone } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import type { Device } from '../../../../contract/api.ts';
import { formatDate, formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Card, Note } from '../../ui/card.tsx';
import { ConfirmSheet } from '../../ui/sheet.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import styles from './devices.module.css';

export function PairedDevices(): ReactNode {
  const titleId = useId();
  return (
    <Loaded query={useApi('GET /device/findAll', {})} skeleton={<Skeleton heights={[176]} />}>
      {(devices) => (
        <Card role="region" aria-labelledby={titleId} className={styles.devices}>
          <div>
            <h2 id={titleId}>{m.devices_title()}</h2>
            <Note>{m.devices_reach()}</Note>
          </div>
          {devices.length > 0 && (
            <ul>
              {devices.map((device) => (
                <DeviceRow key={device.id} device={device} />
              ))}
            </ul>
          )}
          <ButtonLink to="/pair" variant="tint">
            {m.pair_title()}
          </ButtonLink>
        </Card>
      )}
    </Loaded>
  );
}

function DeviceRow({ device: { id, name, pairedDateTime, lastSeenDateTime } }: { device: Device }): ReactNode {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const unpair = useAction('DELETE /device', {
    success: m.devices_unpaired,
    onSuccess: close,
    // Another tab has already unpaired it. The refetch removes the row.
    onRefusal: ({ code }) => code === 'NOT_FOUND',
  });
  const title = m.devices_unpair_named({ name });
  return (
    <li>
      <TabletSmartphone size={22} />
      <div className={styles.device}>
        <strong>{name}</strong>
        <Note>{m.devices_paired({ date: formatDate(pairedDateTime) })}</Note>
        <Note>{m.devices_last_used({ when: formatDayTime(lastSeenDateTime) })}</Note>
      </div>
      <Button variant="plain" size="small" aria-label={title} onClick={() => setAsking(true)}>
        {m.devices_unpair()}
      </Button>
      {asking && (
        <ConfirmSheet
          title={title}
          confirm={m.devices_unpair()}
          danger
          busy={unpair.pending}
          onConfirm={() => unpair.run({ id })}
          onClose={close}
        >
          <p>{m.devices_unpair_consequence()}</p>
        </ConfirmSheet>
      )}
    </li>
  );
}
