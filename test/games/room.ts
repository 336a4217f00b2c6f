import { handleInput } from '../../server/engine/index.ts';
import { scene } from '../support/scene.ts';

export const OPENING = 'B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12';

/** A hall that holds these objects, and a yard to walk out to. */
export function hall(placed = 'games:checkers', objects = '') {
  return `
name: Test
rooms:
  - { id: hall, name: The Hall, description: A hall., exits: { north: yard }, objects: [${placed}] }
  - { id: yard, name: The Yard, description: A yard., exits: { south: hall } }
objects: [${objects}]
`;
}

export async function room(area = hall(), options = {}) {
  const s = await scene(area, options);
  const [ada, bo, cy] = s.cast('Ada', 'Bo', 'Cy');
  const boards = () => s.world.contents('test:hall').filter(({ kind }) => kind === 'object');
  /** Types a line that must be refused and change nothing, and returns the reason. */
  function refused(player, line) {
    s.forget();
    handleInput(s.world, player.entity, line);
    const unsaved = s.world.unsaved;
    const views = player.views();
    if (unsaved > 0 || views.length !== 1 || views[0].topic !== 'refusal') {
      throw new Error(`"${line}" was not cleanly refused: ${JSON.stringify(views)}`);
    }
    return player.asks(line);
  }
  return { s, ada, bo, cy, boards, refused, values: () => boards()[0].values };
}

/** Ada is Black and Bo is White. */
export async function game(fen, area) {
  const at = await room(area);
  if (fen) at.ada.types(`board setup ${fen}`);
  at.ada.types('sit');
  at.bo.types('sit');
  at.s.forget();
  return at;
}

export function boardsSeenBy(player) {
  return player.views().filter(({ kind }) => kind === 'board');
}

export function firstLine(text) {
  return text.split('\n')[0];
}
