import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { m } from '../../../../shared/messages.ts';
import { usePrivateFile } from '../../../../shared/use-private-file.ts';
import styles from './board.module.css';

const RETRY_MS = 3000;

interface Props {
  url: string;
  token: string | undefined;
  number: number;
  hidden?: boolean;
}

/** A slide that fails to load is retried automatically, since a child would not know to. */
export function Slide({ url, token, number, hidden }: Props): ReactNode {
  const { src, failed, retry } = usePrivateFile(url, token);
  const tryAgain = useEffectEvent(retry);
  useEffect(() => {
    if (!failed) return;
    const waiting = setTimeout(() => tryAgain(), RETRY_MS);
    return () => clearTimeout(waiting);
  }, [failed]);

  if (hidden) return null;
  if (!src) return <p className={styles.loading}>{m.loading()}</p>;
  return <img className={styles.slide} src={src} alt={m.classroom_slide({ number })} draggable={false} />;
}
