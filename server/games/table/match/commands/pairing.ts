import { command, form, refuse, type Entity, type Refusal } from '../../../../engine/index.ts';
import { listInWords } from '../../../../protocol/text.ts';
import type { BoardCall } from '../../choosing.ts';
import { seatPlayer, startOrWait } from '../../commands/seating.ts';
import { LEVELS, type Level } from '../../game.ts';
import { announce, refreshPanels } from '../../showing.ts';
import { TOPIC } from '../../table.ts';
import { describeControl, readClocks } from '../clocks.ts';
import type { Match } from '../match.ts';
import { atMatch, atOwnMatch, whyNotIdle } from './choosing.ts';

const MOST_MINUTES = 180;
const MOST_INCREMENT = 180;

function seatComputer(table: Match, actor: Entity, level: Level): Refusal | void {
  const { game } = table;
  if (!game.computerMove) return refuse('The computer does not know how to play {game}.', { game: game.name });
  if (table.mode === 'free') return refuse('The computer needs a referee. Type "board mode rules" first.');
  const refusal =
    whyNotIdle(table) ?? (table.seatOf(actor) === undefined ? seatPlayer(table, actor, undefined) : undefined);
  if (refusal) return refusal;
  const [seat] = table.freeSeats;
  if (seat === undefined) return refuse('Someone else is waiting to play here, so there is no seat for the computer.');
  table.update({ computer: { seat, level } });
  announce(table, 'The computer takes {side}{where}, at the {level} level.', { side: table.sideOf(seat), level });
  return startOrWait(table, actor);
}

function callComputer(call: BoardCall & { readonly level?: string }): Refusal | void {
  const typed = call.level?.toLowerCase() ?? 'easy';
  const level = LEVELS.find((known, index) => known.startsWith(typed) || typed === String(index + 1));
  if (!level) return refuse('The computer plays at three levels: {levels}.', { levels: listInWords(LEVELS) });
  return atMatch(
    call,
    `computer ${level} at`,
    (table) => seatComputer(table, call.actor, level),
    ({ mode }) => mode === 'rules',
  );
}

export const computer = command({
  syntax: 'computer <level:word?> at|on <board:words>',
  group: 'Games',
  role: 'player',
  spelledOut: true,
  help: 'Play against the computer: "computer easy", "medium" or "hard". To choose your side, sit down first.',
  run: callComputer,
  also: [form('computer <level:word?>', callComputer)],
});

function playAgain(table: Match, actor: Entity): Refusal | void {
  const { world, record, seats } = table;
  const pairing = record.result === undefined ? undefined : record.lastPairing;
  const before = pairing?.seats.indexOf(actor.id) ?? -1;
  if (!pairing || before < 0) return refuse('{Actor} {have} not just finished a game here. Type "sit" to play.');
  const refusal = seatPlayer(table, actor, table.sideOf((before + 1) % seats.length));
  if (refusal) return refusal;
  if (table.players.length === 1) table.update({ clock: pairing.clock });
  if (pairing.computer) return seatComputer(table, actor, pairing.computer.level);
  const absent = pairing.seats.flatMap((id) =>
    id === null || table.record.seats.includes(id) ? [] : (world.entity(id) ?? []),
  );
  const to = absent.filter((player) => table.isPresent(player));
  world.tell('{Actor} {want} a rematch. Type "rematch" to play.', { actor }, { to, topic: TOPIC });
  return startOrWait(table, actor);
}

export const rematch = command({
  syntax: 'rematch <board:words?>',
  group: 'Games',
  role: 'player',
  spelledOut: true,
  help: 'Play the last game again, with the sides changed round and the same clocks.',
  run: (call) =>
    atMatch(
      call,
      'rematch',
      (table) => playAgain(table, call.actor),
      ({ record }) => record.lastPairing?.seats.includes(call.actor.id) ?? false,
    ),
});

function setClock(call: BoardCall, control: { minutes: number; increment: number } | undefined): Refusal | void {
  return atOwnMatch(call, (table) => {
    if (table.isPlaying) return refuse('The clocks are set before a game starts.');
    table.update({ clock: control });
    const setting = control ? describeControl(control) : 'no time limit';
    announce(table, '{Actor} {set} the clocks{where} to {setting}.', { actor: call.actor, setting });
    refreshPanels(table);
  });
}

export const clock = command({
  syntax: 'clock off',
  group: 'Games',
  role: 'player',
  spelledOut: true,
  help: 'Read the clocks, or set them while you wait for a game. "clock 5 3" gives 5 minutes each, and 3 seconds more a move.',
  run: (call) => setClock(call, undefined),
  also: [
    form('clock <minutes:number> <seconds:number?>', ({ minutes, seconds: increment = 0, ...call }) => {
      if (minutes < 1 || minutes > MOST_MINUTES || increment < 0 || increment > MOST_INCREMENT) {
        return refuse('Give 1 to {minutes} minutes, and 0 to {seconds} seconds a move.', {
          minutes: MOST_MINUTES,
          seconds: MOST_INCREMENT,
        });
      }
      return setClock(call, { minutes, increment });
    }),
    form('clock <board:words?>', (call) =>
      atMatch(call, 'clock', (table) => {
        const { clock: control } = table.record;
        const time = readClocks(table) ?? (control ? describeControl(control) : 'no limit');
        table.world.reply(call.actor, 'Time: {time}.', { time }, TOPIC);
      }),
    ),
  ],
});
