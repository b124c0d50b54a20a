import { useEffect, useState } from 'react';
import { useStore } from '../../../../shared/store.ts';
import type { RoomState, Session } from '../session/session.ts';

const HEAD_START_MS = 120;

/**
 * The room, once it may be drawn. Its first drawing takes as long as setting up a call, on the same thread, so the call
 * gets a head start, and the drawing then overlaps the wait for the first frame.
 */
export function useDrawnRoom(session: Session): RoomState | null {
  const room = useStore(session.room);
  const [isDrawn, setDrawn] = useState(false);
  const isWaiting = room !== null && !isDrawn;
  useEffect(() => {
    if (!isWaiting) return;
    const { remotes } = session.conference;
    const drawIfConnected = (): void => {
      if (Object.values(remotes.get()).every(({ state }) => state !== 'CONNECTING')) setDrawn(true);
    };
    const timer = setTimeout(() => setDrawn(true), HEAD_START_MS);
    const stopFollowing = remotes.subscribe(drawIfConnected);
    drawIfConnected();
    return () => {
      clearTimeout(timer);
      stopFollowing();
    };
  }, [isWaiting, session]);
  return isDrawn ? room : null;
}
