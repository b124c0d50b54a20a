// Decides when a connection stops sending video, and when it resumes.
import type { Quality } from './conference.ts';

/** One measurement of a connection, taken every two seconds. */
export interface Sample {
  /** The share of packets lost, in the worse direction. */
  loss: number;
  roundTripSeconds: number;
}

export interface Verdict {
  quality: Quality;
  /** Samples in a row that were worse than `quality` (below 0) or better (above). */
  streak: number;
  /** How many better samples it takes to step up. */
  samplesToRecover: number;
}

const ORDER: Quality[] = ['POOR', 'WEAK', 'GOOD'];
const SAMPLES_TO_FALL = 2;
const MOST_SAMPLES_TO_RECOVER = 32;

export const FIRST_VERDICT: Verdict = { quality: 'GOOD', streak: 0, samplesToRecover: 2 };

export function judge(last: Verdict, sample: Sample): Verdict {
  const seen = qualityOf(sample);
  const direction = Math.sign(ORDER.indexOf(seen) - ORDER.indexOf(last.quality));
  const streak = Math.sign(last.streak) === direction ? last.streak + direction : direction;
  if (streak <= -SAMPLES_TO_FALL) {
    // Recovery gets slower each time, or a line that is clean only without video would flicker for the whole lesson.
    const samplesToRecover = Math.min(last.samplesToRecover * (seen === 'POOR' ? 2 : 1), MOST_SAMPLES_TO_RECOVER);
    return { quality: seen, streak: 0, samplesToRecover };
  }
  if (streak >= last.samplesToRecover)
    return { ...last, quality: last.quality === 'POOR' ? 'WEAK' : 'GOOD', streak: 0 };
  return { ...last, streak };
}

function qualityOf({ loss, roundTripSeconds }: Sample): Quality {
  if (loss >= 0.15 || roundTripSeconds >= 1.5) return 'POOR';
  return loss >= 0.05 || roundTripSeconds >= 0.7 ? 'WEAK' : 'GOOD';
}
