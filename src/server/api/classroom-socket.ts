import websocket, { type WebSocket } from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import {
  BURST_SECONDS,
  BYTES_A_SECOND,
  MAX_MESSAGE_BYTES,
  MESSAGES_A_SECOND,
} from '../../contract/classroom/limits.ts';
import { SOCKET_PATH, type Command, type Greeting } from '../../contract/classroom/protocol.ts';
import { answerGreeting } from '../classroom/door.ts';
import { readCommand, readGreeting, sayBye } from '../classroom/messages.ts';
import { openRooms, type Rooms } from '../classroom/open-rooms.ts';
import { SECOND } from '../platform/clock.ts';
import type { Config } from '../platform/config/config.ts';
import type { Runtime } from '../platform/context.ts';
import type { Port } from '../platform/relay/relay.ts';
import { identify } from './admission.ts';

const GREET_WITHIN = 10 * SECOND;
const HEAR_BYE_WITHIN = 5 * SECOND;
const PING_EVERY = 10 * SECOND;
/** A socket that has been silent through this many pings is dead. */
const MISSED_PINGS = 2;
/** More than a full board. A browser that is further behind reconnects, and is sent the board as it is now. */
const MAX_UNSENT_BYTES = 8 * 1024 * 1024;
const TRY_AGAIN = 1013;

/** Register this before any hook that may refuse a request, since this plugin is what closes a refused socket. */
export async function acceptSockets(app: FastifyInstance): Promise<void> {
  await app.register(websocket, {
    options: { maxPayload: MAX_MESSAGE_BYTES },
    // A broken or oversized frame is the sender's fault, and the library has begun to close its socket.
    errorHandler: (error, _socket, request) => request.log.info({ reason: error.message }, 'A socket failed'),
  });
}

export function serveClassroom(app: FastifyInstance, runtime: Runtime, config: Config): void {
  const rooms = openRooms(runtime, config);
  app.addHook('preClose', rooms.close);
  app.get(SOCKET_PATH, { websocket: true }, (socket, request) =>
    attend({ ...runtime, log: request.log }, rooms, socket),
  );
}

function attend(runtime: Runtime, rooms: Rooms, socket: WebSocket): void {
  let room: Port<Command> | undefined;
  let hasGreeted = false;
  let missedPings = 0;
  const isOpen = (): boolean => socket.readyState === socket.OPEN;
  const isWithinLimits = meterTraffic();
  const browser: Port<string> = {
    send(text) {
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
      else socket.send(text);
    },
    close: (code = TRY_AGAIN) => socket.close(code),
  };

  async function greet(greeting: Greeting): Promise<void> {
    try {
      room = await answerGreeting(await identify(runtime, greeting.token, 'teacher'), rooms, greeting, browser);
      if (!isOpen()) room?.close();
    } catch (error) {
      runtime.log.error({ err: error }, 'A socket could not be answered');
      browser.close();
    }
  }

  function refuse(reason: 'MALFORMED' | 'FLOODING'): void {
    room?.close();
    sayBye(browser, reason);
    // The rest of a flood is not even read.
    socket.pause();
    setTimeout(() => socket.terminate(), HEAR_BYE_WITHIN).unref();
  }

  function hear(frame: Buffer): boolean {
    missedPings = 0;
    if (isOpen() && !isWithinLimits(frame.length)) refuse('FLOODING');
    return isOpen();
  }

  socket.on('ping', hear).on('pong', hear);
  socket.on('message', (frame: Buffer, isBinary) => {
    if (!hear(frame)) return;
    const text = isBinary ? '' : frame.toString();
    if (hasGreeted) {
      const command = readCommand(text);
      if (command) room?.send(command);
      else refuse('MALFORMED');
      return;
    }
    hasGreeted = true;
    const greeting = readGreeting(text);
    if (greeting) void greet(greeting);
    else refuse('MALFORMED');
  });

  const greetingDue = setTimeout(() => hasGreeted || browser.close(), GREET_WITHIN);
  const pinging = setInterval(() => (missedPings++ < MISSED_PINGS ? socket.ping() : socket.terminate()), PING_EVERY);
  socket.on('error', () => room?.close());
  socket.on('close', () => {
    clearTimeout(greetingDue);
    clearInterval(pinging);
    room?.close();
  });
}

/** A leaky bucket for messages and another for bytes, each measured in seconds of allowance. */
function meterTraffic(): (bytes: number) => boolean {
  let lastAt = performance.now();
  let messages = 0;
  let volume = 0;
  return (bytes) => {
    const now = performance.now();
    const passed = (now - lastAt) / SECOND;
    lastAt = now;
    messages = Math.max(0, messages - passed) + 1 / MESSAGES_A_SECOND;
    volume = Math.max(0, volume - passed) + bytes / BYTES_A_SECOND;
    return messages <= BURST_SECONDS && volume <= BURST_SECONDS;
  };
}
