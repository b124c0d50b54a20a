export type DeviceTrouble = 'BLOCKED' | 'MISSING' | 'BUSY' | 'UNSUPPORTED';

/** Some builds of WebKit have a camera but no WebRTC. */
export function canCall(): boolean {
  return 'RTCPeerConnection' in window;
}

/** Why a camera or a microphone could not be opened. */
export function troubleOf(error: unknown): DeviceTrouble {
  // On plain http, and in some apps' own browsers, there is no `mediaDevices` to ask.
  if (!(error instanceof DOMException) || error.name === 'NotSupportedError') return 'UNSUPPORTED';
  if (error.name === 'NotAllowedError' || error.name === 'SecurityError') return 'BLOCKED';
  return error.name === 'NotFoundError' ? 'MISSING' : 'BUSY';
}
