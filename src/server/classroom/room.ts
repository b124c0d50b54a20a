import {
  BLANK_PAGE,
  TEACHER,
  WATCHER,
  type Media,
  type Pupil,
  type ServerMessage,
} from '../../contract/classroom/protocol.ts';
import type { Entrant } from '../modules/classroom/entry.ts';
import type { RoomFacts, Seat } from '../modules/classroom/facts.ts';
import type { RoomChanges, SavedRoom } from '../modules/classroom/saved-rooms.ts';
import type { Row } from '../platform/database/database.ts';
import type { Port } from '../platform/relay/relay.ts';
import { Board } from './board.ts';
import type { Slides } from './lesson.ts';

/** Someone who has passed door.ts, and is being connected to the process that runs the room. */
export interface Arrival extends Entrant {
  /** A watcher's name. The others are named by the timetable. */
  name: string;
  device: string;
  resume: boolean;
  media: Media;
}

/** One connection. Its visit and its peer have the same id. */
export interface Member extends Arrival {
  person: string;
  browser: Port<string>;
  visit: Row<'roomVisits'>;
  isAskingForHelp: boolean;
}

type Treatment = Pick<Pupil, 'stars' | 'pen' | 'muted'>;

const AT_FIRST: Treatment = { stars: 0, pen: true, muted: false };

/** One meeting's room, in the memory of the process that runs it. */
export class Room {
  facts: RoomFacts;
  slides: Slides;
  readonly board: Board;
  /** By person. */
  readonly members = new Map<string, Member>();
  readonly #state: Row<'rooms'>;
  readonly #pupils: Map<string, Row<'roomPupils'>>;
  /** Each row is changed in place, so the latest is what gets written. */
  readonly #unsaved = {
    rooms: new Set<Row<'rooms'>>(),
    pupils: new Set<Row<'roomPupils'>>(),
    visits: new Set<Row<'roomVisits'>>(),
  };

  constructor(facts: RoomFacts, slides: Slides, { room, pupils, marks }: SavedRoom) {
    this.facts = facts;
    this.slides = slides;
    this.board = new Board(facts.meetingId, marks);
    this.#pupils = new Map(pupils.map((pupil) => [pupil.arrangementId, pupil]));
    this.#state = room ?? { meetingId: facts.meetingId, page: '', admitted: null };
  }

  /** The page shown: the first until the teacher turns to another, and again if staff remove that one. */
  get page(): string {
    return this.hasPage(this.#state.page) ? this.#state.page : (this.slides[0]?.id ?? BLANK_PAGE);
  }

  hasPage(page: string): boolean {
    return page === BLANK_PAGE || this.slides.some(({ id }) => id === page);
  }

  turnTo(page: string): void {
    this.#state.page = page;
    this.#unsaved.rooms.add(this.#state);
  }

  findSeat(person: string): Seat | undefined {
    return this.facts.pupils.find(({ id, isCanceled }) => id === person && !isCanceled);
  }

  treatmentOf(person: string): Treatment {
    const { stars, pen, muted } = this.#pupils.get(person) ?? AT_FIRST;
    return { stars, pen, muted };
  }

  treat(person: string, change: Partial<Treatment>): void {
    const pupil = Object.assign(this.#pupils.get(person) ?? { arrangementId: person, ...AT_FIRST }, change);
    this.#pupils.set(person, pupil);
    this.#unsaved.pupils.add(pupil);
  }

  /** A watcher stays admitted after a reload, but not after a change of teacher. */
  admit(watcher: Member | null): void {
    this.#state.admitted = watcher && this.#admissionOf(watcher);
    this.#unsaved.rooms.add(this.#state);
  }

  isWaiting(member: Member): boolean {
    return member.person === WATCHER && this.facts.isGroup && this.#state.admitted !== this.#admissionOf(member);
  }

  /** In a group, nobody sees or hears another while the teacher is away. */
  get isSupervised(): boolean {
    return !this.facts.isGroup || this.members.has(TEACHER);
  }

  meet(one: Member, other: Member): boolean {
    return one !== other && this.isSupervised && !this.isWaiting(one) && !this.isWaiting(other);
  }

  /** Everyone sees ink, so in a group nobody may draw while the teacher is away. */
  mayDraw({ role, person }: Member): boolean {
    return role === 'TEACHER' || (role === 'PUPIL' && this.isSupervised && this.#pupils.get(person)?.pen !== false);
  }

  /** Sends to everyone who sees the page. */
  broadcast(message: ServerMessage, except?: Member): void {
    const text = JSON.stringify(message);
    for (const member of this.members.values())
      if (member !== except && !this.isWaiting(member)) member.browser.send(text);
  }

  /** A watcher's visit counts from the admission. */
  noteVisit(member: Member, change: Partial<Row<'roomVisits'>>): void {
    Object.assign(member.visit, change);
    if (!this.isWaiting(member)) this.#unsaved.visits.add(member.visit);
  }

  get isSaved(): boolean {
    return this.board.isSaved && Object.values(this.#unsaved).every(({ size }) => size === 0);
  }

  /** If the changes cannot be written, hand them back to `keepUnsaved`. */
  takeUnsaved(): RoomChanges {
    const { rooms, pupils, visits } = this.#unsaved;
    const changes = { rooms: [...rooms], pupils: [...pupils], visits: [...visits], ...this.board.takeUnsaved() };
    for (const rows of [rooms, pupils, visits]) rows.clear();
    return changes;
  }

  keepUnsaved(changes: RoomChanges): void {
    this.board.keepUnsaved(changes);
    for (const row of changes.rooms) this.#unsaved.rooms.add(row);
    for (const row of changes.pupils) this.#unsaved.pupils.add(row);
    for (const row of changes.visits) this.#unsaved.visits.add(row);
  }

  #admissionOf({ login }: Member): string {
    return `${this.facts.teacherId}:${login.id}`;
  }
}
