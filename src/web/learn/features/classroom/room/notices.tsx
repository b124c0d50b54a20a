import { useState, type ReactNode } from 'react';
import { m } from '../../../../shared/messages.ts';
import { useStore } from '../../../../shared/store.ts';
import { describeTroubles } from '../device-troubles.ts';
import { heldSounds, playHeldSounds } from '../player.tsx';
import type { RoomState, Session } from '../session/session.ts';
import styles from './notices.module.css';

interface Props {
  session: Session;
  room: RoomState;
  onShowHelp: () => void;
}

/** Prompts in the room that need the user's answer. */
export function Notices({ session, room, onShowHelp }: Props): ReactNode {
  const { you, waiting } = room.roster;
  const help = useStore(session.lastHelp);
  const isSoundHeld = useStore(heldSounds).length > 0;
  const trouble = describeTroubles(useStore(session.capture.state).troubles);
  const [troubleRead, setTroubleRead] = useState<string>();
  const decide = (id: string, admitted: boolean) => () => session.send({ type: 'admit', id, admitted });

  return (
    <div className={styles.notices} aria-live="polite">
      {isSoundHeld && (
        <Notice text={m.classroom_sound_held()}>
          <button type="button" onClick={playHeldSounds}>
            {m.classroom_sound_on()}
          </button>
        </Notice>
      )}
      {trouble && trouble !== troubleRead && (
        <Notice text={trouble}>
          <button type="button" onClick={() => setTroubleRead(trouble)}>
            {m.close()}
          </button>
        </Notice>
      )}
      {waiting && you.role === 'TEACHER' && (
        <Notice text={m.classroom_asks_to_watch({ name: waiting.name })}>
          <button type="button" onClick={decide(waiting.id, true)}>
            {m.classroom_admit()}
          </button>
          <button type="button" onClick={decide(waiting.id, false)}>
            {m.not_now()}
          </button>
        </Notice>
      )}
      {help && (
        <Notice text={m.classroom_asked_for_help({ name: help.name })}>
          <button type="button" onClick={onShowHelp}>
            {m.classroom_what_to_do()}
          </button>
          <button type="button" onClick={() => session.lastHelp.set(null)}>
            {m.close()}
          </button>
        </Notice>
      )}
    </div>
  );
}

function Notice({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.notice}>
      <p>{text}</p>
      <div className={styles.answers}>{children}</div>
    </div>
  );
}
