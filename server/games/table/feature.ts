import {
  areaLoaded,
  defOf,
  distinguishes,
  gamesInPlay,
  isRefusal,
  nameOf,
  placeShown,
  playerConnected,
  playerDisconnected,
  refOf,
  refuse,
  removing,
  travelled,
  Vocabulary,
  type Entity,
  type Feature,
  type World,
} from '../../engine/index.ts';
import { attacking } from '../../features/combat/index.ts';
import { dropped, taken, taking } from '../../features/items/index.ts';
import { inspecting, roomLineOf } from '../../features/looking/index.ts';
import { offer, offering } from '../../features/panels/index.ts';
import { capitalise, joinText } from '../../protocol/text.ts';
import { dissolve, dissolveIfChanged, holdTimer, reviewSeat } from './absence.ts';
import { tableClock } from './clock.ts';
import { game } from './commands/game.ts';
import { move, moves } from './commands/playing.ts';
import { sit, stand } from './commands/seating.ts';
import { unwatch, watch } from './commands/watching.ts';
import { forgetPlayer, unseat } from './erasure.ts';
import { matchCommands } from './match/commands/index.ts';
import { tableRecord, watching } from './records.ts';
import { panelTimer, showBoard, showPanels } from './showing.ts';
import { liveTables, ownTable, tableOf, TOPIC, type Table } from './table.ts';
import { gameTrait, tableTrait } from './traits.ts';

const WORDS = new Vocabulary([sit, stand, move, moves, watch, unwatch, game, ...matchCommands]);
const CAUSES = { quit: 'chosen', dropped: 'cut-off', restart: 'restart' } as const;

function isBesideBoard(world: World, actor: Entity): boolean {
  for (const entity of world.contents(actor.place)) if (entity.kind === 'object' && tableOf(world, entity)) return true;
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

function noteComingOrGoing(world: World, thing: Entity, { place }: Entity): void {
  if (typeof place === 'string' && tableOf(world, thing)) world.after(1, panelTimer, place);
}

/** A seat that is only being held, for someone who has walked off, is no shelter. */
function isSeated(world: World, character: Entity): boolean {
  return ownTable(world, character)?.isPresent(character) ?? false;
}

/** Seats, turns and watchers, for every game that `tableGame` or `roundGame` adds. */
export const table: Feature = {
  name: 'table',
  traits: [gameTrait, tableTrait],
  timers: [holdTimer, tableClock, panelTimer],
  verbSources: [
    { layer: 'table', vocabulary: (world, actor) => (isBesideBoard(world, actor) ? WORDS : undefined) },
    // Away from a board the same commands say that there is no game here, and a held seat can still be resigned.
    { layer: 'fallback', vocabulary: () => WORDS },
  ],
  listeners: [
    placeShown.listen((world, { viewer }) => showPanels(world, viewer)),
    inspecting.listen((world, { viewer, entity }) => {
      const found = tableOf(world, entity);
      return found && inspect(found, viewer);
    }),
    roomLineOf.listen((world, { entity }) => {
      const found = tableOf(world, entity);
      const who = found?.company;
      if (who === undefined) return undefined;
      const line = defOf(world, entity)?.roomLine ?? joinText([capitalise(nameOf(world, entity)), ' is here.']);
      return joinText([line, ` (${who})`]);
    }),
    offering.listen((world, { viewer, entity }) => {
      if (entity.place !== viewer.place || !tableOf(world, entity) || ownTable(world, viewer)) return undefined;
      return [offer('sit at', refOf(entity)), offer('watch', refOf(entity))];
    }),
    distinguishes.listen((world, { entity }) => {
      const found = tableOf(world, entity);
      return found && `table ${found.number ?? 1}, ${found.company ?? 'nobody seated'}`;
    }),
    taking.listen((world, { item }) =>
      tableOf(world, item)?.players.length ? refuse('{Item} {are} in use for a game.', { item }) : undefined,
    ),
    attacking.listen((world, { attacker, victim }) => {
      if (isSeated(world, victim))
        return refuse('{Victim} {are} playing a game, and must be left in peace.', { victim });
      return isSeated(world, attacker)
        ? refuse('{Actor} cannot fight from a seat at a game. Type "stand" first.')
        : undefined;
    }),
    ...[taken, dropped].map((hook) => hook.listen((world, { actor, item }) => noteComingOrGoing(world, item, actor))),
    travelled.listen((world, { actor, from, to }) => {
      if (from !== to.id) world.set(watching, actor, undefined);
      reviewSeat(world, actor, 'chosen');
    }),
    playerConnected.listen((world, { player, how }) =>
      reviewSeat(world, player, how === 'login' ? 'chosen' : 'restart'),
    ),
    playerDisconnected.listen((world, { player, how }) => reviewSeat(world, player, CAUSES[how])),
    forgetPlayer,
    removing.listen((world, { entity }) => {
      if (entity.kind !== 'object') return unseat(world, entity);
      noteComingOrGoing(world, entity, entity);
      dissolve(world, entity.id);
    }),
    gamesInPlay.listen((world) =>
      liveTables(world).map((live) => ({ name: live.game.name, board: live.board, players: live.players })),
    ),
    areaLoaded.listen((world) => {
      for (const id of world.ownersOf(tableRecord)) dissolveIfChanged(world, Number(id));
    }),
  ],
};
