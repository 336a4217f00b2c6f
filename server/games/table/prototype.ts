import type { Feature, HelpDef, Values } from '../../engine/index.ts';
import { capitalise } from '../../protocol/text.ts';
import { PROTOTYPE_PREFIX } from './traits.ts';

interface Named {
  readonly name: string;
  readonly keywords?: readonly string[];
  readonly help?: HelpDef['text'];
}

/** A game's help page, and its object `games:NAME`. */
export function furniture({ name, keywords = [], help }: Named, noun: 'board' | 'table', values: Values): Feature {
  const title = `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name} ${noun}`;
  return {
    name,
    helps: help === undefined ? [] : [{ keywords: [name, ...keywords], text: help }],
    prototypes: [
      {
        id: `${PROTOTYPE_PREFIX}${name}`,
        name: title,
        keywords: [name, ...keywords, noun],
        roomLine: `${capitalise(title)} is set out here.`,
        type: 'game',
        portable: false,
        values,
        traits: { game: name },
      },
    ],
  };
}
