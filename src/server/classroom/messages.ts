// What a browser may send. Anything else closes its socket.
import { z } from 'zod';
import { INK_SCALE, MAX_STROKE_POINTS, MAX_WORDS_LENGTH } from '../../contract/classroom/limits.ts';
import {
  CLOSED_FOR_GOOD,
  INK_COLORS,
  ROLES,
  type ByeReason,
  type Command,
  type Greeting,
  type ServerMessage,
} from '../../contract/classroom/protocol.ts';
import type { RoomFacts } from '../modules/classroom/facts.ts';
import { OPENS_BEFORE } from '../modules/classroom/venue.ts';
import type { Port } from '../platform/relay/relay.ts';
import { ownLinkOf } from './lesson.ts';

const madeUpId = z.string().regex(/^[\w-]{8,40}$/);
const reference = z.string().max(64);
const position = z.int().min(0).max(INK_SCALE);
const media = z.object({ microphone: z.boolean(), camera: z.boolean(), screen: z.boolean() });
const entrance = { token: z.string().max(200), role: z.enum(ROLES), id: z.string().max(200) };
const mark = { id: madeUpId, page: reference, color: z.enum(INK_COLORS) };
/** PostgreSQL cannot store a NUL, or half of a character that was cut in two. */
const words = z
  .string()
  .refine((text) => Array.from(text).length <= MAX_WORDS_LENGTH)
  .transform((text) => text.replace(/(?!\n)[\p{Cc}\p{Cs}]/gu, ''));

const greeting: z.ZodType<Greeting> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('look'), ...entrance }),
  z.object({ type: z.literal('join'), ...entrance, device: madeUpId, resume: z.boolean(), media }),
]);

const command: z.ZodType<Command> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ping') }),
  z.object({ type: z.literal('signal'), to: reference, data: z.string() }),
  z.object({ type: z.literal('media'), media }),
  z.object({
    type: z.literal('draw'),
    ...mark,
    points: z
      .array(position)
      .min(2)
      .max(2 * MAX_STROKE_POINTS)
      .refine(({ length }) => length % 2 === 0),
  }),
  z.object({ type: z.literal('write'), ...mark, text: words, x: position, y: position }),
  z.object({ type: z.literal('erase'), ids: z.array(madeUpId).max(200) }),
  z.object({ type: z.literal('clear'), page: reference }),
  z.object({ type: z.literal('help') }),
  z.object({ type: z.literal('turn'), page: reference }),
  z.object({ type: z.literal('pen'), person: reference, allowed: z.boolean() }),
  z.object({ type: z.literal('mute'), person: reference, muted: z.boolean() }),
  z.object({ type: z.literal('star'), person: reference }),
  z.object({ type: z.literal('admit'), id: reference, admitted: z.boolean() }),
]);

export const readGreeting = (text: string): Greeting | undefined => read(greeting, text);
export const readCommand = (text: string): Command | undefined => read(command, text);

function read<Message>(schema: z.ZodType<Message>, text: string): Message | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function tell(browser: Port<string>, message: ServerMessage): void {
  browser.send(JSON.stringify(message));
}

/** `about` is sent only with a reason that goes to one of the lesson's own people. */
export function sayBye(browser: Port<string>, reason: ByeReason, about?: { facts: RoomFacts; now: number }): void {
  tell(browser, {
    type: 'bye',
    reason,
    ...(about && reason === 'NOT_OPEN' && { now: about.now, opensAt: about.facts.startsAt - OPENS_BEFORE }),
    ...(about && reason === 'OWN_LINK' && { ownLink: ownLinkOf(about.facts) }),
  });
  browser.close(CLOSED_FOR_GOOD);
}
