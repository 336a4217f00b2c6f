import {
  areaLoaded,
  closeMode,
  here,
  modeOf,
  playerConnected,
  playerDisconnected,
  showPlace,
  type Entity,
  type Feature,
  type Realm,
  type World,
} from '../../engine/index.ts';
import { localGuide } from '../../features/help/index.ts';
import { roomView } from '../../features/looking/index.ts';
import { commands } from './commands.ts';
import { sumListeners } from './deeds.ts';
import { forgetMine } from './ground.ts';
import { GUIDE, helps } from './guide.ts';
import { menuMode, showOpenSheet } from './menu.ts';
import { panelListeners } from './panels.ts';
import { companyOf, playOf, saveMiner, type Play } from './play.ts';
import { savedMiner } from './profiles.ts';
import { isWorkedOut } from './rules/index.ts';
import { aim, NO_CHANGE, showBystanders, sightOf, wholeMine } from './showing.ts';
import { MINE_REALM, mineTrait } from './traits.ts';

function appear(play: Play): void {
  showBystanders(play, { ...NO_CHANGE, miners: [sightOf(play, play.actor, play.miner)] });
}

function depart(world: World, actor: Entity): void {
  if (modeOf(world, actor)?.kind === menuMode) closeMode(world, actor);
  world.set(aim, actor, undefined);
  const play = playOf({ world, actor });
  if (!play) return;
  showBystanders(play, { ...NO_CHANGE, gone: [play.ref] });
  if (companyOf(play).length === 0 && isWorkedOut(play.mine)) forgetMine(world, play.area.id);
}

function showMine(play: Play): void {
  const { world, actor } = play;
  const savedIn = world.get(savedMiner, actor)?.seed;
  if (savedIn !== play.mine.terrain.seed) saveMiner(play, actor, play.miner);
  if (savedIn !== undefined && savedIn !== play.mine.terrain.seed) {
    world.reply(actor, 'This is a new mine, full of treasure, so {actor} {start} at the top. Your journal is safe.');
  }
  world.show(actor, wholeMine(play));
  showOpenSheet(play);
}

const realm: Realm = {
  name: MINE_REALM,
  commands,
  showPlace(world, actor, room) {
    const play = playOf({ world, actor });
    if (play) showMine(play);
    else world.show(actor, roomView(world, actor, room));
  },
  enter(world, actor) {
    const play = playOf({ world, actor });
    if (!play) return;
    const room = roomView(world, actor, here(world, actor));
    // The aside is for a client's map and room panel, which would otherwise go on showing the room that was left.
    world.show(actor, { ...room, aside: true });
    world.show(actor, { kind: 'page', topic: 'room', title: room.name, text: room.description });
    if (world.entities.online.has(actor)) appear(play);
  },
  leave: depart,
};

export const mine: Feature = {
  name: 'mine',
  traits: [mineTrait],
  realms: [realm],
  modes: [menuMode],
  helps,
  listeners: [
    ...sumListeners,
    ...panelListeners,
    localGuide.listen((world, { reader }) => (world.realmOf(reader) === realm ? GUIDE : undefined)),
    playerConnected.listen((world, { player: actor, how }) => {
      const play = playOf({ world, actor });
      if (!play) return;
      // Not everyone comes back after a restart, so the picture that the client kept may be out of date.
      if (how === 'reattach') world.show(actor, { ...wholeMine(play), aside: true });
      appear(play);
    }),
    playerDisconnected.listen((world, { player, how }) => {
      if (how !== 'restart' && world.realmOf(player) === realm) depart(world, player);
    }),
    areaLoaded.listen((world, { area }) => {
      if (area.realm !== MINE_REALM) return;
      for (const player of area.rooms.flatMap((room) => world.playersIn(room))) showPlace(world, player);
    }),
  ],
};
