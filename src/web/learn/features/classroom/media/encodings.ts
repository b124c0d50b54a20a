// The bandwidth limits for each track.
import type { Quality, Tracks } from './conference.ts';

const CAMERA = {
  full: { lines: 480, maxFramerate: 24, maxBitrate: 700_000 },
  // In a group each browser sends its picture four or five times over.
  small: { lines: 240, maxFramerate: 15, maxBitrate: 200_000 },
  least: { lines: 120, maxFramerate: 10, maxBitrate: 70_000 },
};

export function encodingFor(
  kind: keyof Tracks,
  track: MediaStreamTrack,
  { quality, isSmall }: { quality: Quality; isSmall: boolean },
): RTCRtpEncodingParameters {
  if (kind === 'microphone') return { priority: 'high', networkPriority: 'high' };
  const active = quality !== 'POOR';
  if (kind === 'screen') return { active, maxFramerate: 10, maxBitrate: quality === 'GOOD' ? 800_000 : 200_000 };

  const { lines, ...limits } = quality === 'GOOD' ? CAMERA[isSmall ? 'small' : 'full'] : CAMERA.least;
  const { width = lines, height = lines } = track.getSettings();
  return { active, ...limits, scaleResolutionDownBy: Math.max(1, Math.min(width, height) / lines) };
}
