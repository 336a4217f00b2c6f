import { TELNET } from './links.mjs';

const LOGINS_AT_ONCE = 100;
const LOGIN_MS = 60_000;
/** How much unmatched text is kept, so that a match may span packets. */
const KEPT = 2048;

const nameFor = (index) =>
  `Zo${String(index)
    .padStart(6, '0')
    .replace(/\d/g, (digit) => 'bdghjmnrvz'[digit])}`;

/** One connection, with one command in flight at most. */
export class Player {
  /** How often it has been sent `mark`, and how often it should have been. */
  heard = 0;
  owed = 0;
  isClosed = false;
  /** If set, it is given all text as it comes, asked for or not. */
  overhear;
  #awaited;
  #text = '';
  #tail = '';

  constructor(server, index, { link = TELNET, mark } = {}) {
    Object.assign(this, { index, mark, name: nameFor(index), replyEnd: link.replyEnd });
    this.link = link.open(server, { received: (text) => this.#receive(text), closed: () => (this.isClosed = true) });
  }

  get isWaiting() {
    return this.#awaited !== undefined;
  }

  /** A prompt also follows what others do, so a reply is `sign` (text or a pattern) and then a prompt. */
  send(line, sign, answered) {
    this.#text = '';
    this.#awaited = { sign, answered };
    if (line !== undefined) this.link.send(line);
  }

  ask(line, sign) {
    return new Promise((resolve, reject) => {
      const late = setTimeout(() => reject(new Error(`No ${sign} came for "${line}", but: ${this.#text}`)), LOGIN_MS);
      this.send(line, sign, (reply) => (clearTimeout(late), resolve(reply)));
    });
  }

  #receive(text) {
    if (this.mark) this.#countMarks(text);
    this.overhear?.(text);
    if (!this.#awaited) return;
    const { sign, answered } = this.#awaited;
    const all = this.#text + text;
    const at = typeof sign === 'string' ? all.indexOf(sign) : all.search(sign);
    if (at < 0) this.#text = all.slice(-KEPT);
    else if (!all.includes(this.replyEnd, at)) this.#text = all;
    else {
      this.#awaited = undefined;
      answered(all);
    }
  }

  #countMarks(text) {
    const { mark } = this;
    const all = this.#tail + text;
    for (let at = all.indexOf(mark); at >= 0; at = all.indexOf(mark, at + mark.length)) this.heard += 1;
    if (mark.length > 1) this.#tail = all.slice(1 - mark.length);
  }
}

/** `arrival` is the first room's text. `settle(player)` is awaited as the last step of the login. */
export async function logIn(server, index, { arrived = 'Exits', settle, ...options } = {}) {
  const player = new Player(server, index, options);
  await player.ask(undefined, '');
  if (!server.isFloor) player.arrival = await player.ask(`guest ${player.name}`, arrived);
  await settle?.(player);
  return player;
}

export async function logInMany(server, count, options) {
  const players = [];
  let next = 0;
  const queue = async () => {
    for (let index = next++; index < count; index = next++) players[index] = await logIn(server, index, options);
  };
  await Promise.all(Array.from({ length: LOGINS_AT_ONCE }, queue));
  return players;
}

export function hangUp(players) {
  for (const player of players) player.link.close();
}
