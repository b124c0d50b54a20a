import { createStore } from '../../../../shared/store.ts';
import { canCall, troubleOf, type DeviceTrouble } from '../../../ui/device-trouble.ts';
import type { Tracks } from './conference.ts';

export type Device = 'microphone' | 'camera';

export interface Captured extends Tracks {
  /** Muted by the user, not the teacher. The microphone stays open, so that unmuting is instant. */
  isMuted: boolean;
  troubles: Partial<Record<Device, DeviceTrouble>>;
}

const ASKED = {
  microphone: { echoCancellation: true, noiseSuppression: true, autoGainControl: true },
  camera: { width: 640, height: 480, frameRate: 24, facingMode: 'user' },
};
const NOTHING: Captured = { microphone: null, camera: null, screen: null, isMuted: false, troubles: {} };

/** This device's microphone, camera and screen. A lesson goes on without any of them. */
export class Capture {
  readonly state = createStore(NOTHING);
  /** Incremented on close, so that a permission granted afterwards turns no device on. */
  #round = 0;

  async open(...devices: Device[]): Promise<void> {
    if (!canCall()) {
      for (const device of devices) this.#note(device, 'UNSUPPORTED');
      return;
    }
    const round = this.#round;
    try {
      const stream = await navigator.mediaDevices.getUserMedia({
        audio: devices.includes('microphone') && ASKED.microphone,
        video: devices.includes('camera') && ASKED.camera,
      });
      for (const track of stream.getTracks())
        this.#take(track.kind === 'audio' ? 'microphone' : 'camera', track, round);
    } catch (error) {
      // A joint request needs one prompt, but fails if either device does, so each is then tried alone.
      for (const device of devices) {
        if (round !== this.#round) return;
        if (devices.length > 1) await this.open(device);
        else this.#note(device, troubleOf(error));
      }
    }
  }

  /** Rejects if the user closes the browser's picker, or sharing is not permitted. */
  async shareScreen(): Promise<void> {
    const round = this.#round;
    const stream = await navigator.mediaDevices.getDisplayMedia({ video: { height: { max: 1080 }, frameRate: 10 } });
    for (const track of stream.getTracks()) this.#take('screen', track, round);
  }

  setMuted(isMuted: boolean): void {
    this.#change({ isMuted });
  }

  stop(kind: keyof Tracks): void {
    this.state.get()[kind]?.stop();
    this.#change({ [kind]: null });
  }

  close(): void {
    this.#round++;
    const { microphone, camera, screen } = this.state.get();
    for (const track of [microphone, camera, screen]) track?.stop();
    this.state.set(NOTHING);
  }

  #take(kind: keyof Tracks, track: MediaStreamTrack, round: number): void {
    if (round !== this.#round) {
      track.stop();
      return;
    }
    this.state.get()[kind]?.stop();
    track.onended = () => {
      this.stop(kind);
      if (kind !== 'screen') this.#note(kind, 'MISSING');
    };
    this.#change({ [kind]: track, troubles: { ...this.state.get().troubles, [kind]: undefined } });
  }

  #note(device: Device, trouble: DeviceTrouble): void {
    this.#change({ troubles: { ...this.state.get().troubles, [device]: trouble } });
  }

  #change(changes: Partial<Captured>): void {
    this.state.set({ ...this.state.get(), ...changes });
  }
}
