// The classroom's WebSocket. Each message is one JSON text. Times are milliseconds since 1970, by the school's clock.

export const SOCKET_PATH = '/api/classroom/socket';

/** A page's id is this, or the id of one of the lesson's slides. */
export const BLANK_PAGE = 'blank';
/** A person's id is this, `WATCHER`, or a child's arrangement id. */
export const TEACHER = 'teacher';
export const WATCHER = 'watcher';

export const INK_COLORS = ['INDIGO', 'RED', 'GREEN', 'BLACK'] as const;
export type InkColor = (typeof INK_COLORS)[number];

export const ROLES = ['TEACHER', 'PUPIL', 'WATCHER'] as const;
export type Role = (typeof ROLES)[number];

/** `points` is x, y, x, y and so on, in units of `INK_SCALE`. */
export type Ink = { kind: 'STROKE'; points: number[] } | { kind: 'WORDS'; text: string; x: number; y: number };

/** The author makes up the `id`: 8 to 40 letters, digits, `-` or `_`. `by` is a person's id. */
export type Mark = { id: string; page: string; by: string; color: InkColor } & Ink;

/** What a browser says that it is sending. */
export interface Media {
  microphone: boolean;
  camera: boolean;
  /** Only a teacher can share a screen. */
  screen: boolean;
}

/** A person's present connection. A reload or another device has a new `id`, and needs a new peer connection. */
export interface Peer {
  id: string;
  person: string;
  role: Role;
  name: string;
  avatar: string | null;
  media: Media;
}

/** A booked child, whether in the room or not. */
export interface Pupil {
  person: string;
  name: string;
  avatar: string;
  stars: number;
  /** The teacher has given this child the pen. */
  pen: boolean;
  /** Muted by the teacher. The child's browser stops sending sound, and the others stop playing it. */
  muted: boolean;
}

/** The room as one person may see it. It is sent whole whenever it changes. */
export interface Roster {
  you: Peer;
  /** Connect to exactly these, and drop any other connection. A watcher only receives. */
  peers: Peer[];
  /** While a group's teacher is away, a child's list holds only that child, and a watcher's is empty. */
  pupils: Pupil[];
  isTeacherHere: boolean;
  /** Whether this person's ink and words are accepted now. */
  mayDraw: boolean;
  /** The watcher who waits to be admitted to a group. Only that watcher and the teacher are told. */
  waiting: { id: string; name: string } | null;
}

/** The teacher's own meeting, for when the built-in room fails. */
export interface OwnLink {
  url: string;
  passcode: string | null;
}

export interface RoomLesson {
  meetingId: string;
  /** In the language of whoever is asking. */
  courseName: string;
  lessonName: string | null;
  lessonNumber: number | null;
  isGroup: boolean;
  teacher: { name: string; avatar: string };
  opensAt: number;
  startsAt: number;
  endsAt: number;
  closesAt: number;
  /** `opensAt` and `startsAt` for display, in the zone of whoever is asking: `2027-01-12T19:00:00+08:00`. */
  openDateTime: string;
  startDateTime: string;
  /** Fetch each `url` with the token. */
  slides: { id: string; url: string; width: number; height: number }[];
  ownLink: OwnLink | null;
  /** For the teacher: the next lesson, if it starts within two hours of this one's end. `url` is where it is held. */
  next: {
    meetingId: string;
    opensAt: number;
    startsAt: number;
    startDateTime: string;
    isBuiltIn: boolean;
    url: string | null;
  } | null;
}

/** For `new RTCPeerConnection`. */
export interface IceConfig {
  iceServers: { urls: string[]; username?: string; credential?: string }[];
  iceTransportPolicy: 'all' | 'relay';
}

/** `id` is the arrangement's for a pupil, the meeting's for a teacher, and either for a watcher. */
export interface Entrance {
  token: string;
  role: Role;
  id: string;
}

/** The first message of a socket, within 10 seconds. */
export type Greeting =
  /** Answered by `door` or `bye`, and then closed. Nobody in the room sees it, and it replaces no connection. */
  | ({ type: 'look' } & Entrance)
  /**
   * Answered by `welcome` or `bye`. `device` is made up once for each page load, like a mark's id. `resume` marks a
   * reconnection that nobody tapped for: it never replaces another device, or takes a teacher out of another room.
   */
  | ({ type: 'join'; device: string; resume: boolean; media: Media } & Entrance);

/** Sent after `welcome`. A command that the sender has no right to is ignored, or undone by an `erased`. */
export type Command =
  /** Answered by `pong`. A browser cannot see the socket's own pings, so this is how it finds a dead one. */
  | { type: 'ping' }
  /** `data` is passed on unread, if `to` is the id of one of the sender's `peers`. */
  | { type: 'signal'; to: string; data: string }
  | { type: 'media'; media: Media }
  /** Begins a stroke, or adds points to the sender's stroke of that id. It is not echoed. */
  | { type: 'draw'; id: string; page: string; color: InkColor; points: number[] }
  /** Puts words on the page, or replaces the sender's words of that id. It is not echoed. */
  | { type: 'write'; id: string; page: string; color: InkColor; text: string; x: number; y: number }
  /** At most 200 ids. A child erases only her own marks, and the teacher anyone's. */
  | { type: 'erase'; ids: string[] }
  | { type: 'clear'; page: string }
  /** Tells staff. A watcher cannot ask. */
  | { type: 'help' }
  // The rest are the teacher's.
  | { type: 'turn'; page: string }
  | { type: 'pen'; person: string; allowed: boolean }
  | { type: 'mute'; person: string; muted: boolean }
  | { type: 'star'; person: string }
  /** In a group. `id` is the watcher's connection. False turns the watcher away, whether waiting or watching. */
  | { type: 'admit'; id: string; admitted: boolean };

/** Why a socket is being closed for good. Do not reconnect after one of these until the person asks. */
export type ByeReason =
  /** The token is unknown or has expired, or its login, pairing or account has ended. */
  | 'UNAUTHENTICATED'
  /** No such lesson, or not this person's. */
  | 'NOT_FOUND'
  | 'NOT_OPEN'
  | 'CLOSED'
  | 'CANCELED'
  /** The lesson has been given to another teacher. */
  | 'SUBSTITUTED'
  /** The lesson is held at the teacher's own link, which is in `ownLink`. */
  | 'OWN_LINK'
  /** The same person has entered on another device. */
  | 'REPLACED'
  /** The teacher has entered another room. */
  | 'OTHER_ROOM'
  | 'WATCHER_PRESENT'
  | 'NOT_ADMITTED'
  | 'MALFORMED'
  | 'FLOODING';

/** The close code that follows a `bye`. After any other, reconnect with `resume`. */
export const CLOSED_FOR_GOOD = 4000;

export type ServerMessage =
  /** Also given before the room opens. */
  | { type: 'door'; now: number; lesson: RoomLesson; isTeacherHere: boolean }
  /** Always followed by `board`. */
  | { type: 'welcome'; now: number; lesson: RoomLesson; ice: IceConfig; roster: Roster }
  /** Replaces all marks, oldest first. It is empty for a waiting watcher, and sent again on admission. */
  | { type: 'board'; page: string; marks: Mark[] }
  /** The lesson's time, teacher or slides have changed. */
  | { type: 'lesson'; now: number; lesson: RoomLesson }
  | { type: 'roster'; roster: Roster }
  | { type: 'pong'; now: number }
  | { type: 'signal'; from: string; data: string }
  | { type: 'turned'; page: string }
  /** A stroke whose id is known gains these points. Words whose id is known are replaced. */
  | { type: 'mark'; mark: Mark }
  /** Also sent to whoever erased the marks. With `refused`, it is the sender's own mark, which was not accepted. */
  | { type: 'erased'; ids: string[]; refused?: 'NO_PEN' | 'FULL' | 'NO_PAGE' }
  /** The cue for the celebration. The count is in the `roster` before it. */
  | { type: 'star'; person: string }
  /** Staff have been told. Sent to whoever asked and to the teacher, and to every child if the teacher asked. */
  | { type: 'help'; person: string; name: string }
  | { type: 'bye'; reason: ByeReason; now?: number; opensAt?: number; ownLink?: OwnLink | null };
