import { readFileSync } from 'node:fs';
import { saveRows } from '../../../server/games/mine/ground.ts';
import { playOf, saveMiner } from '../../../server/games/mine/play.ts';
import { cellAt, withOpened } from '../../../server/games/mine/rules/index.ts';
import { scene } from '../../support/scene.ts';

export const MINE = readFileSync(new URL('../../../areas/mine.yaml', import.meta.url), 'utf8');
const INN = 'name: Inn\nstartsWorld: true\nrooms:\n  - { id: hall, name: The Hall, entrances: { mine: mine } }\n';

export const filesWith = (mine) => ({ 'inn.yaml': INN, 'mine.yaml': mine });

/** The bundled mine with these players in it, and ways to arrange a situation. */
export async function mineWith(...names) {
  const s = await scene(filesWith(MINE));
  const players = s.cast(...names).map((player) => player.types('enter mine'));
  s.forget();
  const play = (player = players[0]) => playOf({ world: s.world, actor: player.entity });

  function open(spots) {
    const rows = spots.map(([, row]) => row);
    saveRows(s.world, 'mine', withOpened(play().mine, spots), rows);
  }

  function put(player, at, rest = {}) {
    open([at]);
    saveMiner(play(player), player.entity, { ...play(player).miner, at, ...rest });
  }

  /** A cell with stone on every side but the right, where there is a block of this kind. */
  function leftOf(kind, band = 1) {
    const { mine } = play();
    for (let row = band * 8 - 8; row < band * 8; row++) {
      for (let column = 2; column < 60; column++) {
        const at = (across, down) => cellAt(mine, [column + across, row + down]);
        if (at(1, 0) === kind && [at(0, 0), at(-1, 0), at(0, 1), at(0, -1)].every((one) => one === 'stone'))
          return [column, row];
      }
    }
    throw new Error(`This mine has no such ${kind} in band ${band}.`);
  }

  const byName = Object.fromEntries(names.map((name, index) => [name.toLowerCase(), players[index]]));
  return { ...byName, s, play, open, put, leftOf };
}

export const lastOf = (kind, views) => views.findLast((view) => view.kind === kind);

/** The answer to the adding sum that has just been shown. */
export function answerIn(views) {
  const [sum] = /\d+(\+\d+)+/.exec(lastOf('grid', views).rows.join(''));
  return sum.split('+').reduce((total, term) => total + Number(term), 0);
}
