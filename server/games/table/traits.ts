import { z } from 'zod';
import { didYouMean, trait } from '../../engine/index.ts';
import { listInWords } from '../../protocol/text.ts';
import { TABLE_MODES } from './records.ts';

/** Each game brings the prototype `games:NAME`, which is how a check of the areas knows the games. */
export const PROTOTYPE_PREFIX = 'games:';

export const gameTrait = trait({
  name: 'game',
  on: ['object'],
  schema: z
    .string()
    .toLowerCase()
    .describe('Makes the object a board, table or machine for this game, such as checkers.'),
  check(name, { atlas, report }) {
    if (atlas.objects.get(`${PROTOTYPE_PREFIX}${name}`)) return;
    const known = [...atlas.objects.ids()]
      .filter((id) => id.startsWith(PROTOTYPE_PREFIX))
      .map((id) => id.slice(PROTOTYPE_PREFIX.length));
    const hint = didYouMean(name, known) || ` Use ${listInWords(known, 'or')}.`;
    report('error', [], `there is no game called "${name}".${hint}`);
  },
});

export const tableTrait = trait({
  name: 'table',
  on: ['object'],
  schema: z.enum(TABLE_MODES).describe('How a board starts: with a referee (rules), or with none (free).'),
  check(_, { atlas, id, report }) {
    const def = atlas.objects.get(id);
    if (def && gameTrait.of(def) === undefined) report('warning', [], '"table" has no effect without "game".');
  },
});
