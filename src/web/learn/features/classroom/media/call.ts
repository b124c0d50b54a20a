import type { IceConfig } from '../../../../../contract/classroom/protocol.ts';
import type { Remote, Tracks } from './conference.ts';
import { encodingFor } from './encodings.ts';
import { Meter } from './meter.ts';
import { FIRST_VERDICT, judge } from './quality.ts';

export type Signal = { description: RTCSessionDescriptionInit } | { candidate: RTCIceCandidateInit };

interface Terms {
  ice: IceConfig;
  /** The caller makes the first offer, and the caller's offer wins when two cross. */
  isCaller: boolean;
  direction: RTCRtpTransceiverDirection;
  isSmall: boolean;
  send: (signal: Signal) => void;
  onChange: () => void;
}

/** The order of a call's transceivers. The screen's is added when it is first shared. */
const KINDS = ['microphone', 'camera', 'screen'] as const;
const CHECK_EVERY_MS = 2000;
const STALLED_AFTER_CHECKS = 2;
const RETRY_AFTER_CHECKS = 10;

/** One peer connection, by the standard's "perfect negotiation". Its steps run one at a time, in order. */
export class Call {
  /** True while the peer reports that its camera is on. */
  expectsFrames = false;
  readonly #connection: RTCPeerConnection;
  readonly #terms: Terms;
  readonly #meter = new Meter();
  /** Tracks of one stream are played in step. */
  readonly #stream = new MediaStream();
  readonly #checking = setInterval(() => this.#queue(() => this.#check()), CHECK_EVERY_MS);
  #tracks: Tracks;
  #steps = Promise.resolve();
  #verdict = FIRST_VERDICT;
  #checksWithoutFrames = 0;
  #checksUnconnected = 0;

  constructor(tracks: Tracks, terms: Terms) {
    this.#terms = terms;
    this.#tracks = tracks;
    const connection = new RTCPeerConnection({ ...terms.ice, bundlePolicy: 'max-bundle' });
    this.#connection = connection;
    connection.onnegotiationneeded = () => this.#queue(() => this.#offer());
    connection.onicecandidate = ({ candidate }) => {
      if (candidate) terms.send({ candidate: candidate.toJSON() });
    };
    connection.ontrack = terms.onChange;
    connection.onconnectionstatechange = () => {
      if (connection.connectionState === 'failed') connection.restartIce();
      terms.onChange();
    };
    if (!terms.isCaller) return;
    for (const kind of ['audio', 'video'])
      connection.addTransceiver(kind, { direction: terms.direction, streams: [this.#stream] });
    this.publish(tracks);
  }

  get remote(): Remote {
    const [microphone = null, camera = null, screen = null] = this.#connection
      .getTransceivers()
      .map(({ receiver }) => receiver.track);
    const trying = this.#checksUnconnected < RETRY_AFTER_CHECKS ? 'CONNECTING' : 'UNREACHABLE';
    const state = this.#connection.connectionState === 'connected' ? this.#verdict.quality : trying;
    return { microphone, camera, screen, state, isStalled: this.#checksWithoutFrames >= STALLED_AFTER_CHECKS };
  }

  publish(tracks: Tracks): void {
    this.#tracks = tracks;
    this.#queue(() => this.#attach());
  }

  receive(signal: Signal): void {
    this.#queue(() =>
      'candidate' in signal ? this.#connection.addIceCandidate(signal.candidate) : this.#accept(signal.description),
    );
  }

  close(): void {
    clearInterval(this.#checking);
    this.#connection.close();
  }

  get #isAnswered(): boolean {
    return this.#connection.remoteDescription !== null;
  }

  /** Runs steps in order. Failure is expected for a candidate of an ignored offer, and on a closed call. */
  #queue(step: () => Promise<void>): void {
    this.#steps = this.#steps.then(step).catch(() => undefined);
  }

  async #check(): Promise<void> {
    const { connectionState } = this.#connection;
    this.#checksUnconnected = connectionState === 'connected' ? 0 : this.#checksUnconnected + 1;
    if (connectionState === 'connected') await this.#measure();
    else {
      // A tablet that has changed networks is slow to reach "failed", and one with no path at all never does.
      const hasJustDropped = connectionState === 'disconnected' && this.#checksUnconnected === 1;
      if (hasJustDropped || this.#checksUnconnected % RETRY_AFTER_CHECKS === 0) this.#connection.restartIce();
    }
    this.#terms.onChange();
  }

  async #measure(): Promise<void> {
    const { quality } = this.#verdict;
    const sent = { audio: !!this.#tracks.microphone, video: !!this.#tracks.camera && quality !== 'POOR' };
    const sample = this.#meter.read(await this.#connection.getStats(), sent);
    this.#checksWithoutFrames = this.expectsFrames && !sample.hasNewFrames ? this.#checksWithoutFrames + 1 : 0;
    this.#verdict = judge(this.#verdict, sample);
    if (this.#verdict.quality !== quality) await this.#limit();
  }

  async #offer(): Promise<void> {
    if (this.#connection.signalingState === 'stable') await this.#describe();
  }

  async #accept(description: RTCSessionDescriptionInit): Promise<void> {
    const isOffer = description.type === 'offer';
    if (isOffer && this.#terms.isCaller && this.#connection.signalingState !== 'stable') return;
    const isFirst = !this.#isAnswered;
    await this.#connection.setRemoteDescription(description);
    if (isOffer && isFirst)
      for (const transceiver of this.#connection.getTransceivers().slice(0, 2)) {
        transceiver.direction = this.#terms.direction;
        transceiver.sender.setStreams(this.#stream);
      }
    if (isOffer) await this.#describe();
    await this.#attach();
  }

  async #describe(): Promise<void> {
    await this.#connection.setLocalDescription();
    const description = this.#connection.localDescription;
    if (description) this.#terms.send({ description });
  }

  /** Swapping a track needs no negotiation, so a camera may come and go at any time. */
  async #attach(): Promise<void> {
    if (this.#tracks.screen && this.#isAnswered && this.#senders().length < KINDS.length)
      this.#connection.addTransceiver('video', { direction: 'sendonly' });
    for (const [kind, sender] of this.#senders())
      if (sender.track !== this.#tracks[kind]) await sender.replaceTrack(this.#tracks[kind]);
    if (this.#isAnswered) await this.#limit();
  }

  async #limit(): Promise<void> {
    const line = { quality: this.#verdict.quality, isSmall: this.#terms.isSmall };
    for (const [kind, sender] of this.#senders()) {
      if (!sender.track) continue;
      const parameters = sender.getParameters();
      for (const encoding of parameters.encodings) Object.assign(encoding, encodingFor(kind, sender.track, line));
      await sender.setParameters(parameters);
    }
  }

  #senders(): [keyof Tracks, RTCRtpSender][] {
    const transceivers = this.#connection.getTransceivers();
    return KINDS.flatMap((kind, index) => (transceivers[index] ? [[kind, transceivers[index].sender]] : []));
  }
}
