import ReconnectingSocket from 'partysocket/ws';
import {
  SOCKET_PATH,
  type Command,
  type Entrance,
  type Greeting,
  type ServerMessage,
} from '../../../../../contract/classroom/protocol.ts';
import { ConnectionError } from '../../../../shared/api-error.ts';
import { mediaUrl } from '../../../../shared/api.ts';
import { m } from '../../../../shared/messages.ts';
import type { Pass } from './passes.ts';

export type Message<Type extends ServerMessage['type']> = Extract<ServerMessage, { type: Type }>;

export interface RoomSocket {
  /** Dropped while the socket is down: it would be stale by the time that it is back. */
  send: (command: Command) => void;
  close: () => void;
}

interface Listener {
  greeting: (entrance: Entrance) => Greeting;
  /** Nothing follows a `bye`. */
  onMessage: (message: ServerMessage) => void;
  onDrop: () => void;
}

const PING_EVERY_MS = 4000;
const PINGS_UNANSWERED = 3;
const TIMEOUT_MS = 15_000;
const NO_LOGIN = { type: 'bye', reason: 'UNAUTHENTICATED' } as const;

/** Stays connected until it is closed, or the server says goodbye. */
export function openSocket(pass: Pass, { greeting, onMessage, onDrop }: Listener): RoomSocket {
  let token: string | null = null;
  let renewal = Promise.resolve();
  let isWelcome = false;
  let silentPings = 0;

  const socket = new ReconnectingSocket(() => renewal.then(socketUrl), [], {
    // Randomized, so that all rooms do not reconnect to a restarted server at once.
    minReconnectionDelay: 500 + 1000 * Math.random(),
    maxReconnectionDelay: 4000,
    connectionTimeout: TIMEOUT_MS,
    maxEnqueuedMessages: 0,
  });
  socket.onopen = () => {
    token = pass.token();
    if (token) socket.send(JSON.stringify(greeting({ token, role: pass.role, id: pass.id })));
    else end(NO_LOGIN);
  };
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    silentPings = 0;
    const message = JSON.parse(data) as ServerMessage;
    if (message.type === 'welcome') isWelcome = true;
    if (message.type !== 'bye') onMessage(message);
    else if (message.reason === 'UNAUTHENTICATED') renewal = renewOrEnd();
    else end(message);
  };
  socket.onclose = () => {
    isWelcome = false;
    silentPings = 0;
    onDrop();
  };

  // A silent network never closes the socket, so pings detect it.
  const pinging = setInterval(() => {
    if (socket.readyState !== socket.OPEN) return;
    if (silentPings++ >= PINGS_UNANSWERED) socket.reconnect();
    else send({ type: 'ping' });
  }, PING_EVERY_MS);

  async function renewOrEnd(): Promise<void> {
    // If the server cannot be reached to renew the token, the next connection attempt tries again.
    if (!(await pass.renew(token).catch(() => true))) end(NO_LOGIN);
  }

  function end(bye: Message<'bye'>): void {
    close();
    onMessage(bye);
  }

  function send(command: Command): void {
    if (isWelcome) socket.send(JSON.stringify(command));
  }

  function close(): void {
    clearInterval(pinging);
    socket.close();
  }

  return { send, close };
}

/** Fetches the lesson for the door screen, without joining the room. */
export async function look(pass: Pass): Promise<Message<'door' | 'bye'>> {
  const token = pass.token();
  const answer = token ? await ask({ type: 'look', token, role: pass.role, id: pass.id }) : NO_LOGIN;
  const isExpired = answer.type === 'bye' && answer.reason === 'UNAUTHENTICATED';
  return isExpired && (await pass.renew(token)) ? look(pass) : answer;
}

function ask(greeting: Greeting): Promise<Message<'door' | 'bye'>> {
  const socket = new WebSocket(socketUrl());
  return new Promise<Message<'door' | 'bye'>>((resolve, reject) => {
    const fail = (): void => reject(new ConnectionError(m.error_network()));
    socket.onopen = () => socket.send(JSON.stringify(greeting));
    socket.onmessage = ({ data }: MessageEvent<string>) => resolve(JSON.parse(data) as Message<'door' | 'bye'>);
    socket.onclose = fail;
    setTimeout(fail, TIMEOUT_MS);
  }).finally(() => socket.close());
}

function socketUrl(): string {
  return mediaUrl(SOCKET_PATH).replace(/^http/, 'ws');
}
