import { useEffect, useState, type ReactNode } from 'react';
import { entering } from '../../ui/entering.ts';
import { Door } from './door/door.tsx';
import { Farewell, type Ending, type Reason } from './door/farewell.tsx';
import { Capture } from './media/capture.ts';
import { warmUpMesh } from './media/mesh.ts';
import { Room } from './room/room.tsx';
import type { Pass } from './session/passes.ts';
import { Session } from './session/session.ts';

interface Props {
  pass: Pass;
  /** For the demo, which shows two at once: it skips the door, and plays sound only when told to. */
  demo?: { isSilent: boolean };
  onNotFound?: () => void;
}

/** Shows the door, then the room, then the farewell screen. */
export function Classroom({ pass, demo, onNotFound }: Props): ReactNode {
  const [capture] = useState(() => new Capture());
  const [session, setSession] = useState(() =>
    demo || entering.get() === pass.id ? new Session(pass, capture) : null,
  );
  const [ending, setEnding] = useState<(Ending & { reason: Reason }) | null>(null);
  const [isDoorOpen, setDoorOpen] = useState(false);
  useEffect(() => entering.set(null), []);

  // The camera starts at the open door, so that the browser's question is answered before the lesson.
  const isCapturing = pass.role !== 'WATCHER' && !ending && (isDoorOpen || session !== null);
  useEffect(() => {
    if (!isCapturing) return;
    void capture.open('microphone', 'camera');
    warmUpMesh();
    return () => capture.close();
  }, [capture, isCapturing]);

  function enter(): void {
    setEnding(null);
    setSession(new Session(pass, capture));
  }

  function end({ reason, ...rest }: Ending): void {
    setSession(null);
    setDoorOpen(false);
    if (reason !== 'NOT_OPEN') setEnding({ reason, ...rest });
    if (reason === 'NOT_FOUND') onNotFound?.();
  }

  if (ending) return <Farewell ending={ending} pass={pass} onReturn={enter} />;
  if (session) return <Room session={session} isSilent={demo?.isSilent ?? false} onEnd={end} />;
  return <Door pass={pass} capture={capture} onOpenChange={setDoorOpen} onEnter={enter} onBye={end} />;
}
