import { createSocket } from 'node:dgram';
import { once } from 'node:events';

const HEADER = 12;
const [NO_ERROR, SERVER_FAILURE, NO_SUCH_NAME] = [0, 2, 3];
const [A, TXT] = [1, 16];

/** The data of a record of each type, from its value. */
const ENCODERS = {
  [A]: (address) => address.split('.').map(Number),
  [TXT]: (text) => [text.length, ...Buffer.from(text)],
};

/**
 * A name server on loopback. `records` maps a name to its values, or to null for a failure. They are
 * IPv4 addresses or texts, whichever is asked for.
 */
export async function startDnsServer() {
  const records = new Map();
  const socket = createSocket('udp4');

  socket.on('message', (query, sender) => {
    const labels = [];
    let at = HEADER;
    for (; query[at] > 0; at += query[at] + 1) {
      labels.push(query.toString('ascii', at + 1, at + 1 + query[at]));
    }
    const values = records.get(labels.join('.').toLowerCase());
    const code = values ? NO_ERROR : values === null ? SERVER_FAILURE : NO_SUCH_NAME;
    const type = query.readUInt16BE(at + 1);
    const answers = values && ENCODERS[type] ? values.map(ENCODERS[type]) : [];
    // RFC 1035, 4.1: the query's id and question, then a record of no lifetime for each value.
    const reply = Buffer.concat([
      query.subarray(0, 2),
      Buffer.from([0x85, 0x80 | code, 0, 1, 0, answers.length, 0, 0, 0, 0]),
      query.subarray(HEADER, at + 5),
      ...answers.map((data) =>
        Buffer.from([0xc0, HEADER, 0, type, 0, 1, 0, 0, 0, 0, 0, data.length, ...data]),
      ),
    ]);
    socket.send(reply, sender.port, sender.address);
  });

  await once(socket.bind(0, '127.0.0.1'), 'listening');
  return { records, address: `127.0.0.1:${socket.address().port}`, stop: () => socket.close() };
}
