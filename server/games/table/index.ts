import {
  areaLoaded,
  defOf,
  distinguishes,
  isRefusal,
  nameOf,
  placeShown,
  playerConnected,
  playerDisconnected,
  refuse,
  removing,
  travelled,
  Vocabulary,
  type Entity,
  type Feature,
  type World,
} from '../../engine/index.ts';
import { taking } from '../../features/items/index.ts';
import { inspecting, roomLineOf } from '../../features/looking/index.ts';
import { capitalise, joinText } from '../../protocol/text.ts';
import { dissolve, dissolveIfChanged, forfeit, holdTimer, reviewSeat } from './absence.ts';
import { tablesInSight, whichBoard } from './choosing.ts';
import { board, game } from './commands/arranging.ts';
import { cancel, move, moves } from './commands/playing.ts';
import { draw, resign, sit, stand } from './commands/seating.ts';
import { flip, unwatch, watch } from './commands/watching.ts';
import { gameNamed, type Game } from './game.ts';
import { tableRecord, watching } from './records.ts';
import { showBoard } from './showing.ts';
import { gameOf, tableOf, type Table } from './table.ts';
import { gameTrait, PROTOTYPE_PREFIX, tableTrait } from './traits.ts';
import { TOPIC, whoIsAt } from './view.ts';

export { gameCalled, gameFinished, type Contestant, type FinishedGame } from './events.ts';
export { gameNamed, LEVELS } from './game.ts';
export type { Game, Level, MoveRules, Outcome, PartMove, Picture, Score, ScoreFormat, Seat } from './game.ts';
export { gameTrait } from './traits.ts';

const WORDS = new Vocabulary([sit, stand, move, moves, cancel, draw, resign, board, flip, watch, unwatch, game]);
const CAUSES = { quit: 'chosen', dropped: 'cut-off', restart: 'restart' } as const;

function isBesideBoard(world: World, actor: Entity): boolean {
  for (const entity of world.contents(actor.place)) if (entity.kind === 'object' && gameOf(world, entity)) return true;
  return false;
}

function inspect(found: Table, viewer: Entity): true {
  const { world } = found;
  const text = defOf(world, found.board)?.description;
  if (text) world.show(viewer, { kind: 'page', topic: TOPIC, text });
  const refusal = showBoard(found, viewer);
  if (isRefusal(refusal)) world.reply(viewer, refusal.refused, refusal.slots, TOPIC);
  return true;
}

/** Seats, turns and watchers, for every game that `tableGame` adds. */
export const table: Feature = {
  name: 'table',
  traits: [gameTrait, tableTrait],
  timers: [holdTimer],
  modes: [whichBoard],
  verbSources: [
    { layer: 'table', vocabulary: (world, actor) => (isBesideBoard(world, actor) ? WORDS : undefined) },
    // Away from a board the same commands say that there is no game here, and a held seat can still be resigned.
    { layer: 'fallback', vocabulary: () => WORDS },
  ],
  listeners: [
    placeShown.listen((world, { viewer }) => {
      for (const found of tablesInSight({ world, actor: viewer })) showBoard(found, viewer, { aside: true });
    }),
    inspecting.listen((world, { viewer, entity }) => {
      const found = tableOf(world, entity);
      return found && inspect(found, viewer);
    }),
    roomLineOf.listen((world, { entity }) => {
      const found = tableOf(world, entity);
      const who = found && whoIsAt(found);
      if (who === undefined) return undefined;
      const line = defOf(world, entity)?.roomLine ?? joinText([capitalise(nameOf(world, entity)), ' is here.']);
      return joinText([line, ` (${who})`]);
    }),
    distinguishes.listen((world, { entity }) => {
      const found = tableOf(world, entity);
      return found && `table ${found.number ?? 1}, ${whoIsAt(found) ?? 'nobody seated'}`;
    }),
    taking.listen((world, { item }) =>
      tableOf(world, item)?.players.length ? refuse('{Item} {are} in use for a game.', { item }) : undefined,
    ),
    travelled.listen((world, { actor, from, to }) => {
      if (from !== to.id) world.set(watching, actor, undefined);
      reviewSeat(world, actor, 'chosen');
    }),
    playerConnected.listen((world, { player, how }) =>
      reviewSeat(world, player, how === 'login' ? 'chosen' : 'restart'),
    ),
    playerDisconnected.listen((world, { player, how }) => reviewSeat(world, player, CAUSES[how])),
    removing.listen((world, { entity }) =>
      entity.kind === 'object' ? dissolve(world, entity.id) : forfeit(world, entity),
    ),
    areaLoaded.listen((world) => {
      for (const id of world.ownersOf(tableRecord)) dissolveIfChanged(world, Number(id));
    }),
  ],
};

/** Makes a game playable: as the prototype `games:NAME`, and on any object with the trait `game: NAME`. */
export function tableGame<State, Move>(rules: Game<State, Move>): Feature {
  const { name, keywords = [], help } = rules;
  const title = `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name} board`;
  return {
    name,
    listeners: [gameNamed.listen((_, wanted) => (wanted.name === name ? rules : undefined))],
    helps: help === undefined ? [] : [{ keywords: [name, ...keywords], text: help }],
    prototypes: [
      {
        id: `${PROTOTYPE_PREFIX}${name}`,
        name: title,
        keywords: [name, ...keywords, 'board'],
        roomLine: `${capitalise(title)} is set out here.`,
        type: 'game',
        portable: false,
        values: rules.pack(rules.start),
        traits: { game: name },
      },
    ],
  };
}
