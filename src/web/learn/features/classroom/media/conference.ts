// The classroom's interface to its media transport. A media server would be another implementation.
import type { IceConfig, Peer } from '../../../../../contract/classroom/protocol.ts';
import type { Store } from '../../../../shared/store.ts';

export interface Tracks {
  microphone: MediaStreamTrack | null;
  camera: MediaStreamTrack | null;
  screen: MediaStreamTrack | null;
}

/** WEAK sends a smaller picture, and POOR sends none, to leave room for the sound. */
export type Quality = 'GOOD' | 'WEAK' | 'POOR';

/** What arrives from one peer. */
export interface Remote extends Tracks {
  /**
   * UNREACHABLE is CONNECTING that has gone on for too long. It keeps trying.
   * UNSUPPORTED means that this browser has no WebRTC.
   */
  state: Quality | 'CONNECTING' | 'UNREACHABLE' | 'UNSUPPORTED';
  /** The peer's camera is on, but its frames have stopped. */
  isStalled: boolean;
}

export interface Conference {
  /** By peer id. */
  remotes: Store<Record<string, Remote>>;
  /** Connects to exactly these peers. */
  connect: (room: { you: Peer; peers: Peer[]; ice: IceConfig; isGroup: boolean }) => void;
  publish: (tracks: Tracks) => void;
  receiveSignal: (from: string, data: string) => void;
  close: () => void;
}
