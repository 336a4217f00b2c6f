import type { Listener } from '../../engine/index.ts';
import { gauging, statusFacts } from '../../features/panels/index.ts';
import { playOf } from './play.ts';
import { bandOf, chargeOf } from './rules/index.ts';
import { MINE_REALM } from './traits.ts';

export const panelListeners: readonly Listener[] = [
  gauging.listen((world, { player }) => {
    const play = world.realmOf(player).name === MINE_REALM ? playOf({ world, actor: player }) : undefined;
    return play && [{ key: 'charge', label: 'Charge', value: chargeOf(play.miner), max: play.miner.level }];
  }),
  statusFacts.listen((world, { player }) => {
    const play = world.realmOf(player).name === MINE_REALM ? playOf({ world, actor: player }) : undefined;
    if (!play) return undefined;
    return [
      { key: 'tool', label: 'Tool', value: play.miner.tool },
      { key: 'power', label: 'Power', value: play.miner.level },
      { key: 'band', label: 'Depth band', value: bandOf(play.data, play.miner.at[1]) },
    ];
  }),
];
