import { DIRECTIONS, here, nameOf, occupy, parseDirection, type Direction } from '../../../engine/index.ts';
import { capitalise, plain } from '../../../protocol/text.ts';
import { stopFighting } from '../../combat/index.ts';
import { setDoorState } from '../../doors/index.ts';
import { setPassage } from '../../levers/index.ts';
import { adjustVitals, ROUND } from '../../sheet/index.ts';
import { MOB_COMMANDS } from '../commands/index.ts';
import { characterHere, definition, othersHere } from '../finding.ts';
import { runOrdinary } from '../ordinary.ts';
import { firstWord } from '../parser.ts';
import { Mistake, wholeNumber, type MobCommand, type MobCommands, type Run } from '../run.ts';
import { isStandIn, standingFor } from '../stand-in.ts';
import { unseen } from '../waiting.ts';

const SLAYING = 1_000_000;
const LONGEST_DELAY = 30;

/** The command that ROM has under that name, perhaps with its words rearranged. */
function rom(name: string, reword = (rest: string): string => rest): MobCommand {
  const command = MOB_COMMANDS.get(name);
  if (!command) throw new Error(`ROM has no mob command "${name}".`);
  return (run, rest) => command(run, reword(rest));
}

/** A message may start with its colour, such as `_red`. */
const uncoloured = (text: string): string => text.replace(/^[_*][a-z]{3}(\s+|$)/i, '');

function uncolouredAfterName(rest: string): string {
  const [name, text] = firstWord(rest);
  return `"${name}" ${uncoloured(text)}`;
}

function directionIn(word: string): Direction {
  const direction = DIRECTIONS[Number.parseInt(word)] ?? parseDirection(word.toLowerCase());
  if (!direction) throw new Mistake(`"${word}" is not a direction.`);
  return direction;
}

/** What is said reads as coming from the room or the object, and not from its stand-in. */
function speakerOf({ world, self }: Run): string {
  return plain(capitalise(world.get(standingFor, self) ?? nameOf(world, self)));
}

const [echo, zecho, echoat, kill] = [rom('echo'), rom('zecho'), rom('echoat'), rom('kill')];

const MP: MobCommands = {
  mpecho: rom('echo', uncoloured),
  mpechoat: rom('echoat', uncolouredAfterName),
  mpechoaround: rom('echoaround', uncolouredAfterName),
  mpechozone: rom('zecho', uncoloured),
  mpasound: rom('asound', uncoloured),
  mpat: rom('at'),
  mpforce: rom('force'),
  mpgoto: rom('goto'),
  mptransfer: rom('transfer'),
  mpmload: rom('mload'),
  mpoload: rom('oload', (rest) => firstWord(rest)[0]),
  mpjunk: rom('junk'),
  mppurge: rom('purge'),
  mpkill(run, rest) {
    if (isStandIn(run.self)) throw new Mistake('only a creature can start a fight.');
    kill(run, rest);
  },
  mpdamage: rom('damage', (rest) => {
    const [name, more] = firstWord(rest);
    const [amount] = firstWord(more);
    return `"${name}" ${amount} ${amount} kill`;
  }),
  mpslay: rom('damage', (rest) => `"${firstWord(rest)[0]}" ${SLAYING} ${SLAYING} kill`),
  mprestore(run, rest) {
    const [name, more] = firstWord(rest);
    const [who, amount] = [characterHere(run, name), wholeNumber(firstWord(more)[0])];
    if (who) adjustVitals(run.world, who, { hitPoints: Math.max(0, amount) });
  },
  mppeace(run, rest) {
    const [name] = firstWord(rest);
    const all = name.toLowerCase() === 'all' ? [run.self, ...othersHere(run)] : [characterHere(run, name)];
    for (const who of all) if (who) stopFighting(run.world, who);
  },
  mpdelay(run, rest) {
    const [name, more] = firstWord(rest);
    const [who, rounds] = [characterHere(run, name), wholeNumber(firstWord(more)[0])];
    if (who && rounds > 0) occupy(run.world, who, Math.min(rounds, LONGEST_DELAY) * ROUND);
  },
  mpinvis({ world, self }, rest) {
    // With a number, it only says from whom the creature would hide.
    if (rest === '') world.set(unseen, self, world.get(unseen, self) ? undefined : true);
  },
  mpopenpassage(run, rest) {
    const [from = '', to = '', way = ''] = rest.split(/\s+/);
    const { rooms } = run.world.atlas;
    setPassage(run.world, definition(run, rooms, from), directionIn(way), definition(run, rooms, to));
  },
  mpclosepassage(run, rest) {
    const [from = '', way = ''] = rest.split(/\s+/);
    setPassage(run.world, definition(run, run.world.atlas.rooms, from), directionIn(way), undefined);
  },
  mpfillin: ({ world, self }, rest) =>
    setDoorState(world, here(world, self), directionIn(firstWord(rest)[0]), 'closed'),
  mpnothing: () => undefined,
};

/** Words that anyone could type in SMAUG, and that a program cannot simply type here. */
const ORDINARY: MobCommands = {
  cast: rom('cast'),
  say: (run, rest) =>
    isStandIn(run.self) ? echo(run, `${speakerOf(run)} says, "${rest}"`) : runOrdinary(run, run.self, 'say', rest),
  emote: (run, rest) =>
    isStandIn(run.self) ? echo(run, `${speakerOf(run)} ${rest}`) : runOrdinary(run, run.self, 'emote', rest),
  yell: (run, rest) => zecho(run, `${speakerOf(run)} yells, "${rest}"`),
  tell(run, rest) {
    const [name, words] = firstWord(rest);
    echoat(run, `"${name}" ${speakerOf(run)} tells you, "${words}"`);
  },
};

const SHORT = new Map(
  Object.entries({
    mea: 'mpechoat',
    mer: 'mpechoaround',
    mez: 'mpechozone',
    mpdonothing: 'mpnothing',
    murder: 'mpkill',
    c: 'cast',
    "'": 'say',
    ',': 'emote',
    ':': 'emote',
    shout: 'yell',
    t: 'tell',
    whisper: 'tell',
  }),
);

export const SMAUG_COMMANDS: ReadonlyMap<string, MobCommand> = new Map(Object.entries({ ...MP, ...ORDINARY }));

/** The command of ours that a line's first word stands for. Undefined for a word that is typed as a player would. */
export function smaugCommandName(word: string): string | undefined {
  if (SMAUG_COMMANDS.has(word)) return word;
  const isProgramWord = word.startsWith('mp');
  return (
    SHORT.get(word) ?? (isProgramWord ? (Object.keys(MP).find((name) => name.startsWith(word)) ?? word) : undefined)
  );
}
