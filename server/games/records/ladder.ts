import { command, nameOf, refuse, type Call, type World } from '../../engine/index.ts';
import { capitalise, counted, listInWords } from '../../protocol/text.ts';
import { gameNamed, gameTrait, type Game } from '../table/index.ts';
import { rungsOf } from './ratings.ts';
import { TOPIC } from './topic.ts';

const MOST_RUNGS = 10;

function ratedGames(world: World): Game[] {
  const names = new Set(world.rules.prototypes.flatMap((def) => gameTrait.of(def) ?? []));
  return [...names].flatMap((name) => world.ask(gameNamed, { name }) ?? []).filter(({ rated }) => rated);
}

function showLadder({ world, actor }: Call, game: string): void {
  const rungs = rungsOf(world, game);
  if (rungs.length === 0) {
    const template = 'Nobody is on the {game} ladder yet. Finish a game against another player to join it.';
    return world.reply(actor, template, { game }, TOPIC);
  }
  const rows = rungs
    .filter(({ player }, index) => index < MOST_RUNGS || player.id === actor.id)
    .map(({ player, standing: { rating, won, drawn, lost } }) => {
      // Equal ratings share a place.
      const place = rungs.findIndex(({ standing }) => standing.rating === rating) + 1;
      return [nameOf(world, player), ...[place, rating, won, drawn, lost].map(String)];
    });
  return world.show(actor, {
    kind: 'table',
    topic: TOPIC,
    title: `${capitalise(game)} ladder, ${counted(rungs.length, 'player')}:`,
    columns: ['Player', 'Place', 'Rating', 'Won', 'Drawn', 'Lost'],
    rows,
  });
}

export const ladder = command({
  syntax: 'ladder <game:word?>',
  group: 'Games',
  role: 'player',
  help: 'See the best players\' ratings, and your own. Add a game for its ladder alone, as in "ladder chess".',
  run({ world, actor, game: typed }) {
    const games = ratedGames(world);
    const start = typed?.toLowerCase() ?? '';
    const wanted = games.filter(({ name, keywords = [] }) =>
      [name, ...keywords].some((word) => word.startsWith(start)),
    );
    if (wanted.length === 0) {
      const choices = ['"ladder"', ...games.map(({ name }) => `"ladder ${name}"`)];
      return refuse('There is no ladder for "{typed}". Type {choices}.', {
        typed: start,
        choices: listInWords(choices, 'or'),
      });
    }
    for (const { name } of wanted) showLadder({ world, actor }, name);
    return undefined;
  },
});
