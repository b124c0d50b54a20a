import {
  BLANK_PAGE,
  type Command,
  type IceConfig,
  type Mark,
  type Media,
  type RoomLesson,
  type Roster,
  type ServerMessage,
} from '../../../../../contract/classroom/protocol.ts';
import { m } from '../../../../shared/messages.ts';
import { createStore } from '../../../../shared/store.ts';
import { toast } from '../../../../shared/toasts.ts';
import { canCall } from '../../../ui/device-trouble.ts';
import type { Capture } from '../media/capture.ts';
import type { Conference } from '../media/conference.ts';
import { createMesh } from '../media/mesh.ts';
import { createNoCalls } from '../media/no-calls.ts';
import { withMark, withoutMarks } from './marks.ts';
import { newId } from './new-id.ts';
import type { Pass } from './passes.ts';
import { openSocket, type Message, type RoomSocket } from './socket.ts';

export interface RoomState {
  lesson: RoomLesson;
  roster: Roster;
  ice: IceConfig;
  isOnline: boolean;
  /** The school's time minus this device's, whose clock may be wrong. */
  clockOffset: number;
}

const IDS_A_MESSAGE = 200;

/** One visit to a room: the state that the server has sent, and the commands that can be sent back. */
export class Session {
  readonly pass: Pass;
  readonly capture: Capture;
  readonly conference: Conference = canCall()
    ? createMesh((to, data) => this.send({ type: 'signal', to, data }))
    : createNoCalls();
  /** Null until the server first admits this user. */
  readonly room = createStore<RoomState | null>(null);
  readonly page = createStore(BLANK_PAGE);
  readonly marks = createStore<readonly Mark[]>([]);
  readonly lastStar = createStore<Message<'star'> | null>(null);
  /** Someone else's call for help. */
  readonly lastHelp = createStore<Message<'help'> | null>(null);
  readonly ownHelp = createStore<'ASKING' | 'TOLD' | null>(null);
  #socket: RoomSocket | undefined;
  #mediaSaid = '';

  constructor(pass: Pass, capture: Capture) {
    this.pass = pass;
    this.capture = capture;
  }

  /** Joins the room, and returns a function that leaves it. */
  enter(onBye: (bye: Message<'bye'>) => void): () => void {
    const device = newId();
    const socket = openSocket(this.pass, {
      greeting: (entrance) => {
        const media = this.#media();
        this.#mediaSaid = JSON.stringify(media);
        return { type: 'join', ...entrance, device, media, resume: this.room.get() !== null };
      },
      onMessage: (message) => (message.type === 'bye' ? onBye(message) : this.#hear(message)),
      onDrop: () => this.#change({ isOnline: false }),
    });
    this.#socket = socket;
    const stopFollowing = this.capture.state.subscribe(() => {
      this.conference.publish(this.capture.state.get());
      this.#sayMedia();
    });
    this.conference.publish(this.capture.state.get());
    return () => {
      stopFollowing();
      socket.close();
      this.conference.close();
    };
  }

  send(command: Command): void {
    this.#socket?.send(command);
  }

  /** Shows the user's own mark at once, since the server does not echo it. */
  show(mark: Mark): void {
    this.marks.set(withMark(this.marks.get(), mark));
  }

  erase(ids: string[]): void {
    this.marks.set(withoutMarks(this.marks.get(), ids));
    for (let at = 0; at < ids.length; at += IDS_A_MESSAGE)
      this.send({ type: 'erase', ids: ids.slice(at, at + IDS_A_MESSAGE) });
  }

  /** If the socket is down, it is sent when it is back. */
  askForHelp(): void {
    this.ownHelp.set('ASKING');
    this.send({ type: 'help' });
  }

  #hear(message: Exclude<ServerMessage, { type: 'bye' }>): void {
    switch (message.type) {
      case 'welcome':
        this.#arrive(message);
        break;
      case 'roster':
        this.#follow(message.roster);
        break;
      case 'lesson':
        this.#change({ lesson: message.lesson, clockOffset: message.now - Date.now() });
        break;
      case 'pong':
        this.#change({ clockOffset: message.now - Date.now() });
        break;
      case 'signal':
        this.conference.receiveSignal(message.from, message.data);
        break;
      case 'board':
        this.marks.set(message.marks);
        this.page.set(message.page);
        break;
      case 'turned':
        this.page.set(message.page);
        break;
      case 'mark':
        this.show(message.mark);
        break;
      case 'erased':
        if (message.refused === 'FULL') toast(m.classroom_ink_full, 'danger');
        this.marks.set(withoutMarks(this.marks.get(), message.ids));
        break;
      case 'star':
        this.lastStar.set(message);
        break;
      case 'help':
        if (message.person === this.room.get()?.roster.you.person) this.ownHelp.set('TOLD');
        else this.lastHelp.set(message);
    }
  }

  #arrive({ now, lesson, ice, roster }: Message<'welcome'>): void {
    this.room.set({ lesson, roster, ice, isOnline: true, clockOffset: now - Date.now() });
    this.#follow(roster);
    if (this.ownHelp.get() === 'ASKING') this.askForHelp();
  }

  #follow(roster: Roster): void {
    this.#change({ roster });
    this.#sayMedia();
    const room = this.room.get();
    if (room)
      this.conference.connect({ you: roster.you, peers: roster.peers, ice: room.ice, isGroup: room.lesson.isGroup });
  }

  /** Silences the microphone if the user or the teacher has muted it, and tells the room which tracks are sent. */
  #sayMedia(): void {
    const media = this.#media();
    const { microphone } = this.capture.state.get();
    const room = this.room.get();
    const isSilenced = room?.roster.pupils.some(({ person, muted }) => muted && person === room.roster.you.person);
    if (microphone) microphone.enabled = media.microphone && !isSilenced;
    if (!room?.isOnline || JSON.stringify(media) === this.#mediaSaid) return;
    this.#mediaSaid = JSON.stringify(media);
    this.send({ type: 'media', media });
  }

  #media(): Media {
    const { microphone, camera, screen, isMuted } = this.capture.state.get();
    return { microphone: microphone !== null && !isMuted, camera: camera !== null, screen: screen !== null };
  }

  #change(changes: Partial<RoomState>): void {
    const room = this.room.get();
    if (room) this.room.set({ ...room, ...changes });
  }
}
