// Keeps a network namespace alive, and opens sockets in it for the test that started it.
import { createSocket } from 'node:dgram';
import { createServer } from 'node:net';
import process from 'node:process';

let loss = 0;

process.on('disconnect', () => process.exit());
process.on('message', (order) => {
  if (order.listen) {
    const server = createServer().listen(order.listen, '127.0.0.1', () =>
      process.send('done', server, () => server.close()),
    );
  } else if (order.relay) {
    relayPackets(order.relay);
  } else {
    loss = order.loss;
    process.send('done');
  }
});
process.send('done');

function relayPackets(to) {
  loss = 0;
  const pass = (socket, packet, target) => Math.random() >= loss && socket.send(packet, target, '127.0.0.1');
  const open = () => createSocket('udp4').on('error', () => undefined);
  const upstreams = new Map();
  const front = open().bind(0, '127.0.0.1', () => process.send({ port: front.address().port }));
  front.on('message', (packet, client) => {
    if (!upstreams.has(client.port))
      upstreams.set(
        client.port,
        open().on('message', (answer) => pass(front, answer, client.port)),
      );
    pass(upstreams.get(client.port), packet, to);
  });
}
