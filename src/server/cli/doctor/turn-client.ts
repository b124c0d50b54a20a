// werift-ice only encodes and decodes the messages. Its own client takes a refused credential for silence.
import { createSocket } from 'node:dgram';
import { on, type EventEmitter } from 'node:events';
import { connect, isIPv6 } from 'node:net';
import { connect as connectSecurely } from 'node:tls';
import { classes, makeIntegrityKey, Message, methods, parseMessage } from 'werift-ice';
import { SECOND } from '../../platform/clock.ts';

const RELAY_UDP = 0x11_00_00_00;

export type Allocation = { address: string } | { refusal: [code: number, reason: string] };

interface Link {
  socket: EventEmitter;
  event: 'data' | 'message';
  send: (bytes: Buffer) => void;
  close: () => void;
}

/** Asks a TURN server for a relay, as a browser would. The first answer is a challenge, which the second request meets. */
export async function allocate(
  url: string,
  username: string,
  password: string,
  signal: AbortSignal,
): Promise<Allocation> {
  const link = openLink(new URL(url.toLowerCase().replace(':', '://')));
  const request = (): Message =>
    new Message(methods.ALLOCATE, classes.REQUEST).setAttribute('REQUESTED-TRANSPORT', RELAY_UDP);
  try {
    let answer = await ask(link, request(), signal);
    const realm = answer.getAttributeValue('REALM') as string | undefined;
    if (realm) {
      const signed = request()
        .setAttribute('USERNAME', username)
        .setAttribute('REALM', realm)
        .setAttribute('NONCE', answer.getAttributeValue('NONCE'))
        .addMessageIntegrity(makeIntegrityKey(username, realm, password));
      answer = await ask(link, signed, signal);
    } else if (answer.messageClass === classes.RESPONSE) throw new Error('It relays for anyone, with no credential');
    return answer.messageClass === classes.RESPONSE
      ? { address: (answer.getAttributeValue('XOR-RELAYED-ADDRESS') as [string, number])[0] }
      : { refusal: answer.getAttributeValue('ERROR-CODE') as [number, string] };
  } finally {
    link.close();
  }
}

function openLink({ protocol, hostname, port: givenPort, searchParams }: URL): Link {
  const host = hostname.replace(/[[\]]/g, '');
  const isSecure = protocol === 'turns:';
  const port = Number(givenPort || (isSecure ? 5349 : 3478));
  if (isSecure || searchParams.get('transport') === 'tcp') {
    const socket = isSecure ? connectSecurely(port, host) : connect(port, host);
    return { socket, event: 'data', send: (bytes) => void socket.write(bytes), close: () => void socket.destroy() };
  }
  const socket = createSocket(isIPv6(host) ? 'udp6' : 'udp4');
  return {
    socket,
    event: 'message',
    send: (bytes) => socket.send(bytes, port, host),
    close: () => void socket.close(),
  };
}

async function ask({ socket, event, send }: Link, request: Message, signal: AbortSignal): Promise<Message> {
  const isDatagram = event === 'message';
  const chunks = on(socket, event, { signal, close: ['close'] }) as AsyncIterable<[Buffer]>;
  send(request.bytes);
  // A datagram may be lost, and a stream may bring an answer in pieces.
  const resending = isDatagram ? setInterval(() => send(request.bytes), SECOND) : undefined;
  try {
    let received: Buffer = Buffer.alloc(0);
    for await (const [chunk] of chunks) {
      received = isDatagram ? chunk : Buffer.concat([received, chunk]);
      const answer = parseMessage(received);
      if (answer?.transactionIdHex === request.transactionIdHex) return answer;
    }
    throw new Error('It hung up');
  } finally {
    clearInterval(resending);
  }
}
