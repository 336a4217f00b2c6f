// The least that a Node server can cost: sockets, and no game. It prints its port.
//   node floor.mjs        answers each line with itself and a room's worth of text
//   node floor.mjs SIZE   puts clients in groups of that size, and passes each line to its group every 50 ms
import { createServer } from 'node:net';

const groupSize = Number(process.argv[2] ?? 0);
const PROMPT = '\r\n> \xff\xf9';
const ROOM = 'The lane bends here between a hedge and a low wall of flints.\r\n'.repeat(9);
const WINDOW_MS = 50;

const withNews = new Set();
let group = { members: [], news: '' };

function join(socket) {
  if (group.members.length === groupSize) group = { members: [], news: '' };
  const own = group;
  own.members.push(socket);
  socket.on('data', (line) => {
    own.news += `Somebody: ${line.toString('latin1')}`;
    withNews.add(own);
  });
}

function passOnNews() {
  for (const each of withNews) {
    const bytes = Buffer.from(each.news + PROMPT, 'latin1');
    each.news = '';
    for (const member of each.members) member.write(bytes);
  }
  withNews.clear();
}

const server = createServer({ noDelay: true }, (socket) => {
  socket.on('error', () => {});
  if (groupSize > 0) join(socket);
  else socket.on('data', (line) => socket.write(line.toString('latin1') + ROOM + PROMPT, 'latin1'));
  socket.write(`Welcome.${PROMPT}`, 'latin1');
});
server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }, () => console.log(server.address().port));
if (groupSize > 0) setInterval(passOnNews, WINDOW_MS);
