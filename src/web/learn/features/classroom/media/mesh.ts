import { createStore } from '../../../../shared/store.ts';
import { Call, type Signal } from './call.ts';
import type { Conference, Remote, Tracks } from './conference.ts';

/** A browser starts its media engine when it is first asked anything, which would otherwise delay the first call. */
export function warmUpMesh(): void {
  if ('RTCRtpSender' in window) RTCRtpSender.getCapabilities('video');
}

/** Each browser sends to every other, so the school's server carries no sound or video. */
export function createMesh(sendSignal: (to: string, data: string) => void): Conference {
  const calls = new Map<string, Call>();
  const remotes = createStore<Record<string, Remote>>({});
  let tracks: Tracks = { microphone: null, camera: null, screen: null };
  let yourId: string | undefined;

  function onChange(): void {
    remotes.set(Object.fromEntries([...calls].map(([id, call]) => [id, call.remote])));
  }

  function keepOnly(ids: string[]): void {
    for (const [id, call] of calls) {
      if (ids.includes(id)) continue;
      call.close();
      calls.delete(id);
    }
  }

  return {
    remotes,
    connect({ you, peers, ice, isGroup }) {
      // After a reconnection this browser has a new peer id, and the others have closed their calls to the old one.
      keepOnly(you.id === yourId ? peers.map(({ id }) => id) : []);
      yourId = you.id;
      for (const { id, role, media } of peers) {
        const call =
          calls.get(id) ??
          new Call(tracks, {
            ice,
            // The teacher is usually there first, and can make her offer while the child's page is being drawn.
            isCaller: you.role === 'TEACHER' || (role !== 'TEACHER' && you.id < id),
            direction: you.role === 'WATCHER' ? 'recvonly' : role === 'WATCHER' ? 'sendonly' : 'sendrecv',
            isSmall: isGroup || role === 'WATCHER',
            send: (signal) => sendSignal(id, JSON.stringify(signal)),
            onChange,
          });
        call.expectsFrames = media.camera;
        calls.set(id, call);
      }
      onChange();
    },
    publish(latest) {
      tracks = latest;
      calls.forEach((call) => call.publish(latest));
    },
    receiveSignal: (from, data) => calls.get(from)?.receive(JSON.parse(data) as Signal),
    close: () => keepOnly([]),
  };
}
