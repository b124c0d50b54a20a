// A camera or a microphone that opens may still give nothing, so the check looks and listens.
import { useEffect, useState, type RefObject } from 'react';
import type { Capture } from './capture.ts';
import type { Findings } from './findings.ts';

const SAMPLE_EVERY_MS = 100;
/** Advice is shown after this long with no picture or sound. The check keeps running. */
const ADVISE_AFTER_MS = 6000;
/** Brightness out of 255. A covered lens gives noise below this. */
const DARKEST_PICTURE = 24;
/** Volume as a share of full scale. A quiet room stays below this. */
const QUIETEST_VOICE = 0.05;

export function useCamera(
  camera: Capture | undefined,
  videoRef: RefObject<HTMLVideoElement | null>,
): Findings['camera'] {
  const [finding, setFinding] = useState<Findings['camera']>('CHECKING');
  useEffect(() => {
    const player = videoRef.current;
    if (typeof camera !== 'object' || !player) return;
    player.srcObject = new MediaStream([camera]);
    const canvas = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
    return watch(camera, 'DARK', setFinding, () => {
      canvas?.drawImage(player, 0, 0, 16, 12);
      const pixels = canvas?.getImageData(0, 0, 16, 12).data ?? [];
      return pixels.some((value, index) => index % 4 !== 3 && value > DARKEST_PICTURE);
    });
  }, [camera, videoRef]);
  return typeof camera === 'object' ? finding : (camera ?? 'ASKING');
}

export function useMicrophone(
  microphone: Capture | undefined,
  audio: AudioContext,
  meter: RefObject<HTMLElement | null>,
): Findings['microphone'] {
  const [finding, setFinding] = useState<Findings['microphone']>('CHECKING');
  useEffect(() => {
    if (typeof microphone !== 'object') return;
    const analyser = new AnalyserNode(audio, { fftSize: 8192 });
    const source = audio.createMediaStreamSource(new MediaStream([microphone]));
    source.connect(analyser);
    const samples = new Float32Array(analyser.fftSize);
    const stop = watch(microphone, 'SILENT', setFinding, () => {
      analyser.getFloatTimeDomainData(samples);
      const peak = Math.max(...samples);
      meter.current?.style.setProperty('--level', String(Math.min(1, Math.sqrt(Math.abs(peak)))));
      return peak > QUIETEST_VOICE;
    });
    return () => {
      stop();
      source.disconnect();
    };
  }, [microphone, audio, meter]);
  return typeof microphone === 'object' ? finding : (microphone ?? 'ASKING');
}

function watch<Fault>(
  track: MediaStreamTrack,
  fault: Fault,
  report: (finding: Fault | 'GOOD' | 'MISSING') => void,
  sense: () => boolean,
): () => void {
  const adviseAt = performance.now() + ADVISE_AFTER_MS;
  let hasSensed = false;
  const timer = setInterval(() => {
    hasSensed = sense() || hasSensed;
    if (track.readyState === 'ended') report('MISSING');
    else if (hasSensed) report('GOOD');
    else if (performance.now() > adviseAt) report(fault);
  }, SAMPLE_EVERY_MS);
  return () => clearInterval(timer);
}
