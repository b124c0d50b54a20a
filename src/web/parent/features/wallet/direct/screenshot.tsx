import { ImagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_SCREENSHOT_MEGABYTES, SCREENSHOT_EDGE } from '../../../../../contract/direct-payment.ts';
import { upload } from '../../../../shared/api.ts';
import { m } from '../../../../shared/messages.ts';
import { useApi } from '../../../../shared/queries.ts';
import { shrinkPhoto } from '../../../../shared/shrink-photo.ts';
import { useTask } from '../../../../shared/use-action.ts';
import { Card, Note } from '../../../ui/card.tsx';
import { PictureButton } from '../../../ui/picture-button.tsx';
import styles from './direct.module.css';

/** The screenshot is added after the claim, so that a failed upload cannot lose the claim. */
export function Screenshot({ id }: { id: string }): ReactNode {
  const dataUrl = useApi('GET /recharge/claim/screenshot', { id }).data?.dataUrl;
  const send = useTask(
    async (file: File) => upload('POST /recharge/claim/screenshot', await shrinkPhoto(file, SCREENSHOT_EDGE), { id }),
    { success: m.direct_screenshot_added },
  );
  return (
    <Card className={styles.centered}>
      {dataUrl && <img className={styles.screenshot} src={dataUrl} alt={m.direct_screenshot()} />}
      <PictureButton busy={send.pending} onPick={(file) => send.run(file)}>
        <ImagePlus size={18} />
        {dataUrl ? m.direct_change_screenshot() : m.direct_add_screenshot()}
      </PictureButton>
      <Note>{m.direct_screenshot_limits({ megabytes: MAX_SCREENSHOT_MEGABYTES })}</Note>
    </Card>
  );
}
