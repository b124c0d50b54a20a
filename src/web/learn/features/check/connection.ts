import { SOCKET_PATH, type IceConfig } from '../../../../contract/classroom/protocol.ts';
import { api, mediaUrl } from '../../../shared/api.ts';
import type { Findings } from './findings.ts';

const ROUND_TRIPS = 5;
const SLOW_MS = 800;
const GIVE_UP_MS = 10_000;

/** Tests the server, its socket and the TURN relay. Only a family is given credentials for the relay. */
export async function checkConnection(hasFamily: boolean): Promise<Findings['connection']> {
  const times: number[] = [];
  let ice: IceConfig | undefined;
  try {
    while (times.length < ROUND_TRIPS) times.push(await timeRoundTrip());
    if (hasFamily) ice = await inTime(api('GET /learn/ice', {}));
  } catch {
    return 'OFFLINE';
  }
  try {
    await Promise.all([openSocket(), ice?.iceServers.length && reachRelay(ice)]);
  } catch {
    return 'BLOCKED';
  }
  return times.filter((time) => time > SLOW_MS).length > ROUND_TRIPS / 2 ? 'SLOW' : 'GOOD';
}

async function timeRoundTrip(): Promise<number> {
  const start = performance.now();
  await inTime(api('GET /health', {}));
  return performance.now() - start;
}

function openSocket(): Promise<unknown> {
  const socket = new WebSocket(mediaUrl(SOCKET_PATH).replace(/^http/, 'ws'));
  const opened = new Promise((resolve, reject) => {
    socket.onopen = resolve;
    socket.onclose = reject;
  });
  return inTime(opened).finally(() => socket.close());
}

/** A relay candidate proves that the TURN server was reached and accepted the credential. */
function reachRelay({ iceServers }: IceConfig): Promise<unknown> {
  const connection = new RTCPeerConnection({ iceServers, iceTransportPolicy: 'relay' });
  const relayed = new Promise((resolve, reject) => {
    connection.onicecandidate = ({ candidate }) => (candidate?.candidate ? resolve : reject)(candidate);
    connection.createDataChannel('check');
    connection.setLocalDescription().catch(reject);
  });
  return inTime(relayed).finally(() => connection.close());
}

function inTime<Result>(work: Promise<Result>): Promise<Result> {
  return Promise.race([work, new Promise<never>((_resolve, reject) => setTimeout(reject, GIVE_UP_MS))]);
}
