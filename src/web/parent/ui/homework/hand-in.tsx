import { Camera, Mic, RotateCcw, Send, Square } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { HOMEWORK_LIMITS, type HomeworkFileKind } from '../../../../contract/homework.ts';
import { upload } from '../../../shared/api.ts';
import { onFirstClick } from '../../../shared/first-click.ts';
import { m } from '../../../shared/messages.ts';
import { RecordingPlayer } from '../../../shared/recording-player.tsx';
import { shrinkPhoto } from '../../../shared/shrink-photo.ts';
import { useTask } from '../../../shared/use-action.ts';
import { Alert } from '../alert.tsx';
import { Button } from '../button.tsx';
import { Note } from '../card.tsx';
import { PictureButton } from '../picture-button.tsx';
import { dropDraft, keepDraft, useDraft, type Draft } from './drafts.ts';
import styles from './homework.module.css';
import { useRecorder } from './use-recorder.ts';

const CALLS = { PHOTO: 'POST /homework/photo', VOICE: 'POST /homework/voice' } as const;

/** Make a photo or a recording, look or listen, then hand it in. */
export function HandIn({ arrangementId, isFull }: { arrangementId: string; isFull: boolean }): ReactNode {
  const draft = useDraft(arrangementId);
  const [fault, setFault] = useState<string>();
  function hold(kind: HomeworkFileKind, blob: Blob): void {
    setFault(undefined);
    keepDraft({ arrangementId, kind, blob });
  }
  const recorder = useRecorder({ onRecorded: (blob) => hold('VOICE', blob), onFailed: setFault });

  async function pick(file: File): Promise<void> {
    const photo = await shrinkPhoto(file, HOMEWORK_LIMITS.pixels);
    if (photo === file) setFault(m.homework_not_a_photo());
    else hold('PHOTO', photo);
  }

  if (draft) return <Review key={draft.src} draft={draft} />;
  if (recorder.seconds !== undefined) return <Recording seconds={recorder.seconds} onStop={recorder.stop} />;
  if (isFull) return <Note>{m.homework_full()}</Note>;
  return (
    <>
      <Alert message={fault} />
      <div className={styles.buttons}>
        <PictureButton variant="primary" size="large" onPick={(file) => void pick(file)}>
          <Camera />
          {m.homework_add_photo()}
        </PictureButton>
        <Button onClick={onFirstClick(recorder.start)}>
          <Mic />
          {m.homework_add_recording()}
        </Button>
      </div>
      <Note>{m.homework_limits(HOMEWORK_LIMITS)}</Note>
    </>
  );
}

function Recording({ seconds, onStop }: { seconds: number; onStop: () => void }): ReactNode {
  const clock = (time: number): string => `${Math.floor(time / 60)}:${String(time % 60).padStart(2, '0')}`;
  return (
    <div className={styles.buttons}>
      <div className={styles.recording}>
        <strong>{m.homework_listening()}</strong>
        <span role="timer">{`${clock(seconds)} / ${clock(HOMEWORK_LIMITS.minutes * 60)}`}</span>
      </div>
      <Button variant="danger" autoFocus onClick={onFirstClick(onStop)}>
        <Square fill="currentColor" />
        {m.homework_stop()}
      </Button>
    </div>
  );
}

/** Shows a draft before it is handed in. The draft stays on screen if sending fails. */
function Review({ draft }: { draft: Draft }): ReactNode {
  const drop = (): void => dropDraft(draft);
  const send = useTask(({ arrangementId, kind, blob }: Draft) => upload(CALLS[kind], blob, { arrangementId }), {
    inline: true,
    success: m.homework_done,
    onRefreshed: drop,
  });
  return (
    <div className={styles.draft}>
      <strong>{m.homework_not_sent()}</strong>
      {draft.kind === 'PHOTO' ? (
        <img className={styles.photo} src={draft.src} alt={m.homework_new_photo()} />
      ) : (
        <RecordingPlayer src={draft.src} name={m.homework_new_recording()} />
      )}
      <Alert message={send.refusal} />
      <div className={styles.buttons}>
        <Button variant="tint" disabled={send.pending} onClick={onFirstClick(drop)}>
          <RotateCcw />
          {m.homework_discard()}
        </Button>
        <Button busy={send.pending} onClick={onFirstClick(() => send.run(draft))}>
          <Send />
          {m.homework_hand_in()}
        </Button>
      </div>
    </div>
  );
}
