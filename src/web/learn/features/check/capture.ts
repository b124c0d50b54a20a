import { canCall, troubleOf, type DeviceTrouble } from '../../ui/device-trouble.ts';

export type CaptureFault = DeviceTrouble | 'INSECURE';
export type Capture = MediaStreamTrack | CaptureFault;

export interface Captures {
  camera: Capture;
  microphone: Capture;
}

/** Requests both devices together, for one permission prompt. A failure names neither, so each is then tried alone. */
export async function capture(): Promise<Captures> {
  if (!isSecureContext) return { camera: 'INSECURE', microphone: 'INSECURE' };
  if (!('mediaDevices' in navigator && canCall())) return { camera: 'UNSUPPORTED', microphone: 'UNSUPPORTED' };
  const both = await navigator.mediaDevices.getUserMedia({ video: true, audio: true }).catch(() => undefined);
  return {
    camera: both?.getVideoTracks()[0] ?? (await captureAlone({ video: true })),
    microphone: both?.getAudioTracks()[0] ?? (await captureAlone({ audio: true })),
  };
}

export function release({ camera, microphone }: Captures): void {
  for (const track of [camera, microphone]) if (typeof track !== 'string') track.stop();
}

async function captureAlone(constraints: MediaStreamConstraints): Promise<Capture> {
  try {
    return (await navigator.mediaDevices.getUserMedia(constraints)).getTracks()[0] ?? 'MISSING';
  } catch (error) {
    return troubleOf(error);
  }
}
