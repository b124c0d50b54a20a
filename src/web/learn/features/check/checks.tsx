import { Music, PartyPopper, RotateCw, ThumbsDown, ThumbsUp } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { writeStored } from '../../../shared/storage.ts';
import { Button } from '../../ui/button.tsx';
import { useHasFamily } from '../../ui/family.ts';
import { capture, release, type Captures } from './capture.ts';
import styles from './check.module.css';
import { checkConnection } from './connection.ts';
import { overallVerdict, type Findings } from './findings.ts';
import { PartCard } from './part-card.tsx';
import { useCamera, useMicrophone } from './senses.ts';
import { playTune } from './tune.ts';

interface Props {
  audio: AudioContext;
  onAgain: () => void;
  onDone: () => void;
}

/** One run of the check, for as long as it is mounted. */
export function Checks({ audio, onAgain, onDone }: Props): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const meter = useRef<HTMLDivElement>(null);
  const captures = useCaptures();
  const camera = useCamera(captures?.camera, video);
  const microphone = useMicrophone(captures?.microphone, audio, meter);
  const [speaker, setSpeaker] = useState<Findings['speaker']>('CHECKING');
  const [connection, setConnection] = useState<Findings['connection']>('CHECKING');
  const verdict = overallVerdict({ camera, microphone, speaker, connection });

  const hasFamily = useHasFamily();
  useEffect(() => void checkConnection(hasFamily).then(setConnection), [hasFamily]);
  useEffect(() => {
    if (verdict !== 'PENDING') writeStored({ deviceCheck: verdict });
  }, [verdict]);

  function play(): void {
    playTune(audio);
    setSpeaker('ASKING');
  }

  return (
    <>
      <div className={styles.parts}>
        <PartCard part="camera" finding={camera}>
          {typeof captures?.camera === 'object' && <video ref={video} autoPlay muted playsInline aria-hidden />}
        </PartCard>
        <PartCard part="microphone" finding={microphone}>
          {typeof captures?.microphone === 'object' && <div ref={meter} className={styles.meter} />}
        </PartCard>
        <PartCard part="speaker" finding={speaker}>
          <div className={styles.answers}>
            {speaker === 'ASKING' ? (
              <>
                <Button onClick={() => setSpeaker('GOOD')}>
                  <ThumbsUp /> {m.yes()}
                </Button>
                <Button variant="tint" onClick={() => setSpeaker('SILENT')}>
                  <ThumbsDown /> {m.no()}
                </Button>
              </>
            ) : (
              <Button variant={speaker === 'GOOD' ? 'tint' : 'primary'} onClick={play}>
                <Music /> {m.check_speaker_play()}
              </Button>
            )}
          </div>
        </PartCard>
        <PartCard part="connection" finding={connection} />
      </div>
      {verdict === 'GOOD' && (
        <Button size="large" className={styles.next} onClick={onDone}>
          <PartyPopper size={30} /> {m.check_all_good()}
        </Button>
      )}
      {verdict === 'TROUBLE' && (
        <Button size="large" className={styles.next} onClick={onAgain}>
          <RotateCw size={30} /> {m.check_again()}
        </Button>
      )}
    </>
  );
}

/** Opens the devices. If the user leaves during the permission prompt, they are closed as soon as they open. */
function useCaptures(): Captures | undefined {
  const [captures, setCaptures] = useState<Captures>();
  useEffect(() => {
    const opening = capture();
    void opening.then(setCaptures);
    return () => void opening.then(release);
  }, []);
  return captures;
}
