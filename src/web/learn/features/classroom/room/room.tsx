import { useEffect, useEffectEvent, useState, type CSSProperties, type ReactNode } from 'react';
import type { OwnLink } from '../../../../../contract/classroom/protocol.ts';
import { m } from '../../../../shared/messages.ts';
import { Button } from '../../../ui/button.tsx';
import { Board } from '../board/board.tsx';
import { Pager } from '../board/pager.tsx';
import { Tools, type Choice } from '../board/tools.tsx';
import { WordsForm } from '../board/words-form.tsx';
import type { Ending } from '../door/farewell.tsx';
import type { RoomState, Session } from '../session/session.ts';
import { useSize } from '../use-size.ts';
import { Celebration } from './celebration.tsx';
import { Controls } from './controls.tsx';
import { HelpSheet } from './help-sheet.tsx';
import { Notices } from './notices.tsx';
import { People } from './people.tsx';
import styles from './room.module.css';
import { SharedScreen } from './shared-screen.tsx';
import { StatusBar } from './status-bar.tsx';
import { useAwakeScreen } from './use-awake-screen.ts';
import { useDrawnRoom } from './use-drawn-room.ts';

interface Props {
  session: Session;
  isSilent: boolean;
  onEnd: (ending: Ending) => void;
}

/** Joins the room on mount, and leaves it on unmount. */
export function Room({ session, isSilent, onEnd }: Props): ReactNode {
  const room = useDrawnRoom(session);
  const [{ width, height }, measured] = useSize();
  const end = (ending: Ending): void => onEnd({ ...ending, room: session.room.get() });
  const onBye = useEffectEvent(end);
  useEffect(() => session.enter((bye) => onBye(bye)), [session]);
  useAwakeScreen();
  const leave = (ownLink?: OwnLink | null): void => end({ reason: 'LEFT', ownLink });

  return (
    <div
      ref={measured}
      className={styles.room}
      style={{ '--width': `${width}px` } as CSSProperties}
      data-shape={width > 1.1 * height ? 'wide' : 'tall'}
      data-small={width < 760 || height < 480}
      data-many-tools={room?.roster.you.role === 'TEACHER' && width < 1200}
    >
      {room ? (
        <Inside session={session} room={room} isSilent={isSilent} onLeave={leave} />
      ) : (
        <div className={styles.entering}>
          <p>{m.classroom_entering()}</p>
          <Button variant="tint" onClick={() => leave()}>
            {m.not_now()}
          </Button>
        </div>
      )}
    </div>
  );
}

interface InsideProps extends Omit<Props, 'onEnd'> {
  room: RoomState;
  /** `ownLink` is set when leaving for the teacher's link, so that the next screen shows it with its passcode. */
  onLeave: (ownLink?: OwnLink | null) => void;
}

function Inside({ session, room, isSilent, onLeave }: InsideProps): ReactNode {
  const { you, peers, pupils, mayDraw, waiting } = room.roster;
  const [choice, setChoice] = useState<Choice>({ tool: 'PEN', color: you.role === 'TEACHER' ? 'INDIGO' : 'RED' });
  const [isHelpOpen, setHelpOpen] = useState(false);
  const sharer = [you, ...peers].find(({ media }) => media.screen);
  const isWaiting = waiting?.id === you.id;
  const canDraw = mayDraw && room.isOnline && !sharer;
  const drawing = { session, choice, onChoose: setChoice };

  function askForHelp(): void {
    session.askForHelp();
    setHelpOpen(true);
  }

  return (
    <>
      <StatusBar session={session} room={room} onLeave={() => onLeave()} />
      <Notices session={session} room={room} onShowHelp={() => setHelpOpen(true)} />
      <div className={styles.stage}>
        {isWaiting ? (
          <p className={styles.instead}>{m.classroom_wait_to_watch({ name: room.lesson.teacher.name })}</p>
        ) : sharer ? (
          <SharedScreen session={session} sharer={sharer} isYours={sharer === you} />
        ) : (
          <Board {...drawing} slides={room.lesson.slides} you={you} canDraw={canDraw} />
        )}
        {choice.tool === 'WORDS' && canDraw && <WordsForm {...drawing} you={you} />}
        <Celebration session={session} pupils={pupils} />
      </div>
      <People session={session} room={room} isSilent={isSilent} className={styles.people} />
      <div className={styles.bar}>
        {you.role !== 'WATCHER' && <Tools {...drawing} canDraw={canDraw} isTeacher={you.role === 'TEACHER'} />}
        {!isWaiting && <Pager session={session} room={room} />}
        <Controls session={session} room={room} onHelp={askForHelp} onLeave={() => onLeave()} />
      </div>
      {isHelpOpen && (
        <HelpSheet
          session={session}
          room={room}
          canType={canDraw}
          onClose={() => setHelpOpen(false)}
          onLeave={() => onLeave(room.lesson.ownLink)}
        />
      )}
    </>
  );
}
