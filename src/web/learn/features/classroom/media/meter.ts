import type { Sample } from './quality.ts';

/** The fields that are read here, of several kinds of report. */
interface Report {
  type: RTCStatsType;
  kind?: 'audio' | 'video';
  nominated?: boolean;
  currentRoundTripTime?: number;
  fractionLost?: number;
  packetsLost?: number;
  packetsReceived?: number;
  framesDecoded?: number;
}

/** Fewer packets than this are too small a sample to measure loss. */
const LEAST_PACKETS = 20;

/** Turns a connection's running totals into what has happened since the last reading. */
export class Meter {
  #last = { lost: 0, received: 0, frames: 0 };

  /** Ignores a peer's report on a track that is no longer `sent`, since that report stops updating. */
  read(stats: RTCStatsReport, sent: Record<'audio' | 'video', boolean>): Sample & { hasNewFrames: boolean } {
    const reports: Report[] = [];
    stats.forEach((report: Report) => reports.push(report));
    const inbound = reports.filter(({ type }) => type === 'inbound-rtp');
    const total = (field: 'packetsLost' | 'packetsReceived' | 'framesDecoded'): number =>
      inbound.reduce((sum, report) => sum + (report[field] ?? 0), 0);

    const last = this.#last;
    const now = { lost: total('packetsLost'), received: total('packetsReceived'), frames: total('framesDecoded') };
    this.#last = now;
    const lost = now.lost - last.lost;
    const expected = lost + now.received - last.received;
    const lossesOut = reports.map(({ type, kind, fractionLost = 0 }) =>
      type === 'remote-inbound-rtp' && kind && sent[kind] ? fractionLost : 0,
    );
    const roundTrips = reports.flatMap(({ nominated, currentRoundTripTime }) =>
      nominated ? (currentRoundTripTime ?? []) : [],
    );
    return {
      loss: Math.max(expected >= LEAST_PACKETS ? lost / expected : 0, ...lossesOut),
      roundTripSeconds: roundTrips.length > 0 ? Math.min(...roundTrips) : 0,
      hasNewFrames: now.frames > last.frames,
    };
  }
}
