import { createStore } from '../../../../shared/store.ts';
import type { Conference, Remote } from './conference.ts';

const NOTHING: Remote = { microphone: null, camera: null, screen: null, state: 'UNSUPPORTED', isStalled: false };

/** For a browser without WebRTC. The slides, ink and stars travel on the room's socket, and still work. */
export function createNoCalls(): Conference {
  const remotes = createStore<Record<string, Remote>>({});
  return {
    remotes,
    connect: ({ peers }) => remotes.set(Object.fromEntries(peers.map(({ id }) => [id, NOTHING]))),
    publish: () => undefined,
    receiveSignal: () => undefined,
    close: () => undefined,
  };
}
