import { Download } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { dateOf } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useAction } from '../../../shared/use-action.ts';
import { isInWeChat } from '../../../shared/wechat.ts';
import { Callout } from '../../ui/alert.tsx';
import { Button, ButtonAnchor } from '../../ui/button.tsx';
import { Note } from '../../ui/card.tsx';
import { CopyField } from '../../ui/copy-field.tsx';

export function DownloadData(): ReactNode {
  const [file, setFile] = useState<{ url: string; name: string }>();
  const link = useRef<HTMLAnchorElement>(null);
  const gather = useAction('GET /parent/data', {
    onSuccess(data) {
      const blob = new Blob([JSON.stringify(data, null, 2)], { type: 'application/json' });
      setFile({ url: URL.createObjectURL(blob), name: `family-data-${dateOf(data.exportedAt)}.json` });
    },
  });

  // A phone may block a download that no tap began, so the link stays on the screen.
  useEffect(() => {
    if (!file) return;
    link.current?.focus();
    link.current?.click();
    return () => URL.revokeObjectURL(file.url);
  }, [file]);

  if (isInWeChat()) {
    return (
      <>
        <Callout tone="gold">{m.data_download_wechat()}</Callout>
        <CopyField label={m.data_download_link()} text={location.origin + location.pathname} />
      </>
    );
  }
  if (!file) {
    return (
      <Button variant="tint" busy={gather.pending} onClick={() => gather.run({})}>
        <Download size={20} />
        {m.data_download()}
      </Button>
    );
  }
  return (
    <>
      <ButtonAnchor ref={link} variant="tint" href={file.url} download={file.name}>
        <Download size={20} />
        {m.data_download_save()}
      </ButtonAnchor>
      <Note>{m.data_download_ready({ name: file.name })}</Note>
    </>
  );
}
