// A newcomer to the stock ROM world, who acts on what the replies show.
import { stripVTControlCharacters } from 'node:util';
import { plain } from '../../../dist/server/protocol/text.js';

/** The rules hold the next command for a round after `kill`, and after being knocked over. One pulse is added. */
const LAG_MS = 3250;
const STRONGEST_PREY = 5;
const DEAREST_WARE = 60;
/** A creature is known by this much of its line, which no wrapping cuts. */
const LINE_START = 30;

/** A space stands for the end of a wrapped line too, and for the end of a name's colour. */
const anyOf = (...phrases) => new RegExp(phrases.join('|').replaceAll(' ', String.raw`(?:\x1b\[0m)?\s+`));

// Nothing that a round of blows or another player causes may match these: it would pass for the reply.
const UNABLE = ['hurt to do', 'dazed to do', 'Type "(stand|wake)" first', 'middle of a fight'];
const ROOM = 'Exits: ';
const BARRED = [
  'cannot go',
  'Try "open',
  'have to (fly|carry)',
  'too tired',
  '(go|room( for \\w+)?|narrow) in there',
  'room belongs',
  'for newcomers',
];
const UNSERVED = ['no shop here', 'shop is shut', 'will not (serve|trade)', 'is asleep\\.', 'for sale'];
const SIGNS = {
  walk: anyOf(ROOM, ...BARRED, ...UNABLE),
  look: anyOf(ROOM, ...UNABLE),
  say: anyOf('You say', 'No voice', ...UNABLE),
  score: anyOf('Alignment'),
  stand: anyOf('You stand up', 'standing already', 'badly hurt to move', 'magical sleep', ...UNABLE),
  surrender: anyOf('weak but alive', 'not fighting', 'no notice'),
  kill: anyOf(
    'Your \\w[^.]*(hits|misses|harm)',
    'your \\w+\\.',
    'turn to fight',
    'already fighting',
    'cannot be',
    'safe place',
    'nobody called',
    ...UNABLE,
  ),
  list: anyOf('For sale', ...UNSERVED, ...UNABLE),
  buy: anyOf('You buy', 'That takes', 'must be level', 'cannot carry', ...UNSERVED, ...UNABLE),
};

const KNOCKED_OVER = anyOf('you over!', 'you sprawling!');
const IN_A_FIGHT = /Your \w[^.]*(hits|misses)|(hits|misses) \S*you\b/;
const FIGHT_OVER = /is dead!|weak but alive/;
const WARE = /^(?:.* )?(\w+) +(\d+) +[01] +(?:plenty|\d+)\r$/gm;

const pick = (list) => list[Math.floor(Math.random() * list.length)];

/** What an old hand knows: who keeps a shop, and what to call each creature that is worth a fight. */
export function loreOf(areas) {
  const vnumOf = (id) => id.split(':').at(-1);
  const keepers = new Set(areas.flatMap(({ shops = [] }) => shops.map(({ keeper }) => vnumOf(keeper))));
  const entry = ({ id, roomLine = '', level, keywords }) => [
    plain(roomLine).trim().slice(0, LINE_START),
    keepers.has(vnumOf(id)) ? { isKeeper: true } : { prey: level <= STRONGEST_PREY ? keywords[0] : undefined },
  ];
  return new Map(areas.flatMap(({ mobiles }) => mobiles.map(entry)));
}

export class Adventurer {
  #player;
  #lore;
  #tally;
  #ways = [];
  #prey = [];
  #isInShop = false;
  #wares;
  #isFighting = false;
  #remedy;
  #laggedUntil = 0;

  /** `tally` counts what all adventurers have done. */
  constructor(player, lore, tally) {
    [this.#player, this.#lore, this.#tally] = [player, lore, tally];
    player.overhear = (text) => this.#overhear(text);
    this.#overhear(player.arrival);
  }

  get isWaiting() {
    return this.#player.isWaiting && !this.#isLagged;
  }

  get #isLagged() {
    return performance.now() < this.#laggedUntil;
  }

  turn() {
    this.#tally.turns += 1;
    if (this.#isFighting) this.#tally.turnsInFights += 1;
    if (this.#isLagged) return undefined;
    const [kind, line = kind, answered] = this.#choose(Math.random());
    return { player: this.#player, line, sign: SIGNS[kind], answered };
  }

  #choose(roll) {
    const remedy = this.#remedy;
    this.#remedy = undefined;
    if (remedy) return [remedy];
    if (this.#isFighting) return [roll < 0.7 ? 'look' : 'score'];
    if (this.#isInShop && !this.#wares) return ['list', 'list', (reply) => this.#readWares(reply)];
    if (this.#wares?.length > 0 && roll < 0.5) return ['buy', `buy ${pick(this.#wares)}`, (reply) => this.#paid(reply)];
    if (this.#prey.length > 0 && roll < 0.3)
      return ['kill', `kill 1.${this.#prey.pop()}`, (reply) => this.#struck(reply)];
    const errand = Math.random();
    if (errand < 0.5 && this.#ways.length > 0) return ['walk', pick(this.#ways)];
    return errand < 0.8 ? ['look'] : ['say', 'say Has the post come yet'];
  }

  #overhear(text) {
    if (IN_A_FIGHT.test(text) || text.includes('middle of a fight')) this.#isFighting = true;
    if (FIGHT_OVER.test(text)) this.#isFighting = false;
    if (KNOCKED_OVER.test(text)) this.#laggedUntil = performance.now() + LAG_MS;
    if (text.includes('"surrender"') || text.includes('to do that')) this.#remedy = 'surrender';
    if (/Type "(stand|wake)"/.test(text)) this.#remedy = 'stand';
    if (text.includes('weak but alive')) this.#tally.deaths += 1;
    const at = text.lastIndexOf(ROOM);
    if (at >= 0) this.#readRoom(stripVTControlCharacters(text.slice(at + ROOM.length)));
  }

  #readRoom(text) {
    const [exits, ...lines] = text.split('\r\n');
    const creatures = lines.flatMap((line) => this.#lore.get(line.slice(0, LINE_START)) ?? []);
    this.#ways = exits.split(', ').filter((way) => /^(north|east|south|west|up|down)$/.test(way));
    this.#prey = creatures.flatMap(({ prey }) => prey ?? []);
    this.#isInShop = creatures.some(({ isKeeper }) => isKeeper);
    this.#isFighting &&= text.includes('fighting you');
    if (!this.#isInShop) this.#wares = undefined;
  }

  #readWares(reply) {
    const rows = [...stripVTControlCharacters(reply).matchAll(WARE)];
    this.#wares = rows.flatMap(([, word, price]) => (Number(price) <= DEAREST_WARE ? word : []));
  }

  #paid(reply) {
    if (reply.includes('You buy')) this.#tally.purchases += 1;
    else this.#wares = [];
  }

  #struck(reply) {
    if (/Your \w|your \w+\./.test(reply)) this.#tally.fights += 1;
    this.#laggedUntil = performance.now() + LAG_MS;
  }
}
