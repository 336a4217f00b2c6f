// People who come, do a bit of everything in the bundled world, and go.
import { setTimeout as pause } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { TELNET, webLink } from './links.mjs';
import { Player } from './player.mjs';

const TURN_MS = 5000;
const TURNS_IN_A_VISIT = 30;
const PASSWORD = 'flint and thorn hedge';
const WEB = webLink(['vitals', 'status', 'items', 'here', 'words', 'location', 'explored']);
const WAY = /\b(?:north|east|south|west|up|down)\b/g;
const GUEST_CODE = /connect\s+\w+\s+([\w-]+)/;
const REFUSAL = /password is wrong|Nobody here has|is taken\./;
const PASTIMES = [
  ['look'],
  ['inventory', 'score', 'equipment', 'journal'],
  ['map', 'who', 'help get', 'games', 'xyzzy'],
  ['take all', 'drop all'],
  ['list', 'buy bun', 'eat bun'],
  ['say Has the post come yet?', 'smile', 'emote yawns.'],
  ['home', 'south', 'south', 'talk to wren', '1'],
  ['home', 'south', 'south', 'south', 'south', 'south', 'kill scarecrow', 'look', 'flee'],
  ['home', 'down', 'sit at chess', 'e4', 'e5', 'resign', 'stand'],
  ['home', 'enter college', 'east', 'take all', 'west', 'north', 'home'],
  ['home', 'enter valley', 'south', 'south', 'map', 'home'],
  ['home', 'enter stars', 'start', 'south', 'talk to dev', 'home'],
  ['home', 'enter mine', 'left', 'right', 'drill', 'use down', 'answer 7', 'home'],
];

const pick = (list) => list[Math.floor(Math.random() * list.length)];

export class MixedPlay {
  tally = { commands: 0, logins: 0, quits: 0, 'dropped links': 0 };
  #server;
  #signal;
  #named = 0;

  /** It goes on until `signal` aborts. */
  constructor(server, signal) {
    this.#server = server;
    this.#signal = signal;
  }

  /** One place at the keyboard. A member always comes back; a guest who quits is followed by one with a new name. */
  async fill({ isMember }) {
    let [index, secret] = [];
    while (!this.#signal.aborted) {
      if (!secret) index = this.#named++;
      const player = new Player(this.#server, index, { link: pick([TELNET, TELNET, WEB]) });
      try {
        secret = await this.#logIn(player, secret, isMember);
        await this.#visit(player);
        const quits = Math.random() < 0.6 && (await this.#quit(player));
        this.tally[quits ? 'quits' : 'dropped links'] += 1;
        if (quits && !isMember) secret = undefined;
      } finally {
        player.link.close();
      }
      await this.#think();
    }
  }

  /** Gives what to come back with. */
  async #logIn(player, secret, isMember) {
    await player.ask(undefined, '');
    const first = isMember ? `create ${player.name} ${PASSWORD}` : `guest ${player.name}`;
    let reply = await player.ask(secret ? `connect ${player.name} ${secret}` : first, '');
    // A guest's quit may have been run after the link was given up.
    if (!isMember && reply.includes('Nobody here has')) [secret, reply] = [undefined, await player.ask(first, '')];
    if (REFUSAL.test(reply)) throw new Error(`${player.name} could not log in: ${reply}`);
    this.tally.logins += 1;
    return secret ?? (isMember ? PASSWORD : GUEST_CODE.exec(stripVTControlCharacters(reply))[1]);
  }

  async #visit(player) {
    let [plan, ways] = [[], []];
    for (let turns = Math.random() * 2 * TURNS_IN_A_VISIT; turns > 0 && !this.#signal.aborted; turns--) {
      await this.#think();
      if (plan.length === 0) plan = this.#plan(player, ways);
      const reply = await player.ask(plan.shift(), '');
      ways = reply.match(WAY) ?? ways;
      this.tally.commands += 1;
    }
  }

  #plan({ name }, ways) {
    const roll = Math.random();
    if (roll < 0.002) return ['chat Is anybody for chess?'];
    if (roll < 0.02) return [`tell ${name} Remember the buns.`, 'alias l2 look;exits', 'l2'];
    return roll < 0.8 ? [pick(ways) ?? 'look'] : [...pick(PASTIMES)];
  }

  /** A fight or a question may stand in the way. */
  async #quit(player) {
    player.link.send('quit');
    await pause(TURN_MS);
    return player.isClosed;
  }

  #think() {
    return pause(Math.random() * 2 * TURN_MS);
  }
}
