import { MAX_STROKE_POINTS } from '../../../../../contract/classroom/limits.ts';
import type { InkColor } from '../../../../../contract/classroom/protocol.ts';
import { newId } from '../session/new-id.ts';
import type { Session } from '../session/session.ts';

export interface Point {
  x: number;
  y: number;
}

/** A pen reports up to 240 points a second, and a socket may send 100 messages. */
const SEND_EVERY_MS = 30;

/** A line that is being drawn. It shows here at once, and is sent in pieces as it grows. */
export class Stroke {
  readonly #session: Session;
  readonly #ink: { page: string; by: string; color: InkColor };
  #id = newId();
  #length = 0;
  #last: Point | undefined;
  #unsent: number[] = [];
  #sending: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session, ink: { page: string; by: string; color: InkColor }) {
    this.#session = session;
    this.#ink = ink;
  }

  add(point: Point): void {
    if (point.x === this.#last?.x && point.y === this.#last.y) return;
    // The stroke was erased or refused while it was still being drawn.
    if (this.#length > 0 && !this.#session.marks.get().some(({ id }) => id === this.#id)) return;
    if (this.#last && this.#length === MAX_STROKE_POINTS) {
      this.#send();
      this.#id = newId();
      this.#length = 0;
      this.#append(this.#last);
    }
    this.#append(point);
    this.#sending ??= setTimeout(() => this.#send(), SEND_EVERY_MS);
  }

  #append(point: Point): void {
    this.#last = point;
    this.#length++;
    this.#unsent.push(point.x, point.y);
    this.#session.show({ ...this.#ink, id: this.#id, kind: 'STROKE', points: [point.x, point.y] });
  }

  #send(): void {
    clearTimeout(this.#sending);
    this.#sending = undefined;
    const { page, color } = this.#ink;
    const points = this.#unsent.splice(0);
    if (this.#session.marks.get().some(({ id }) => id === this.#id))
      this.#session.send({ type: 'draw', id: this.#id, page, color, points });
  }
}
