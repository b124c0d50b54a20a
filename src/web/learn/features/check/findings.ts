import { m } from '../../../shared/messages.ts';

const ANY_CAPTURE = { ASKING: m.check_asking, INSECURE: m.check_insecure, UNSUPPORTED: m.check_unsupported };

/** The text for each result of each part. A fault's text says how to fix it. */
export const WORDS = {
  camera: {
    ...ANY_CAPTURE,
    CHECKING: m.check_checking,
    GOOD: m.check_camera_good,
    BLOCKED: m.check_camera_blocked,
    MISSING: m.check_camera_missing,
    BUSY: m.check_camera_busy,
    DARK: m.check_camera_dark,
  },
  microphone: {
    ...ANY_CAPTURE,
    CHECKING: m.check_microphone_speak,
    GOOD: m.check_microphone_good,
    BLOCKED: m.check_microphone_blocked,
    MISSING: m.check_microphone_missing,
    BUSY: m.check_microphone_busy,
    SILENT: m.check_microphone_silent,
  },
  speaker: {
    CHECKING: m.check_speaker_listen,
    ASKING: m.check_speaker_heard,
    GOOD: m.check_speaker_good,
    SILENT: m.check_speaker_silent,
  },
  connection: {
    CHECKING: m.check_checking,
    GOOD: m.check_connection_good,
    OFFLINE: m.check_connection_offline,
    SLOW: m.check_connection_slow,
    BLOCKED: m.check_connection_blocked,
  },
};

export type Part = keyof typeof WORDS;
export type Findings = { [Each in Part]: string & keyof (typeof WORDS)[Each] };
export type Verdict = 'PENDING' | 'GOOD' | 'TROUBLE';

export function verdictOf(finding: string): Verdict {
  if (finding === 'ASKING' || finding === 'CHECKING') return 'PENDING';
  return finding === 'GOOD' ? 'GOOD' : 'TROUBLE';
}

export function overallVerdict(findings: Findings): Verdict {
  const verdicts = Object.values(findings).map(verdictOf);
  if (verdicts.includes('TROUBLE')) return 'TROUBLE';
  return verdicts.includes('PENDING') ? 'PENDING' : 'GOOD';
}
