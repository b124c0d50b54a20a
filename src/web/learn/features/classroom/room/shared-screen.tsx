import type { ReactNode } from 'react';
import type { Peer } from '../../../../../contract/classroom/protocol.ts';
import { m } from '../../../../shared/messages.ts';
import { useStore } from '../../../../shared/store.ts';
import { Picture } from '../player.tsx';
import type { Session } from '../session/session.ts';
import styles from './room.module.css';

/** Replaces the page while a screen is shared. The teacher does not see her own, which would repeat inside itself. */
export function SharedScreen({
  session,
  sharer,
  isYours,
}: {
  session: Session;
  sharer: Peer;
  isYours: boolean;
}): ReactNode {
  const remote = useStore(session.conference.remotes)[sharer.id];
  const label = m.classroom_screen_of({ name: sharer.name });
  if (isYours) return <p className={styles.instead}>{m.classroom_you_share()}</p>;
  if (remote?.state === 'POOR') return <p className={styles.instead}>{m.classroom_video_paused()}</p>;
  if (!remote?.screen) return <p className={styles.instead}>{label}</p>;
  return <Picture track={remote.screen} label={label} className={styles.screen} />;
}
