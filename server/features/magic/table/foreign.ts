import type { Spell, Spells } from './row.ts';

function lasting(grants: string, message: string, wearsOff: string): Spell {
  return { kind: 'effect', target: 'friend', hours: '6 + L', grants, message, wearsOff };
}

function raising(stat: string, amount: string, quality: string): Spell {
  const [message, wearsOff] = [`{Target} {seem} ${quality}.`, `{Actor} no longer {seem} ${quality}.`];
  return { kind: 'effect', target: 'friend', hours: '6 + L', modifiers: { [stat]: amount }, message, wearsOff };
}

/** Spells of ROM's relatives. No class learns them: they come from those worlds' potions, wands and programs. */
export const FOREIGN: Spells = {
  'breathe-water': lasting('water-breathing', '{Target} {grow} a set of gills.', "{Actor's} gills close up."),
  'water-walk': lasting('water-walking', "{Target's} feet gleam like wet stones.", '{Actor} can sink again.'),
  float: lasting('floating', '{Target} {rise} a little way off the ground.', '{Actor} {settle} on the ground.'),
  'dragon-wit': raising('intelligence', '1 + L/17', 'cleverer'),
  sagacity: raising('wisdom', '1 + L/17', 'wiser'),
  slink: raising('dexterity', '1 + L/17', 'nimbler'),
  'kindred-strength': raising('strength', '1 + L/17', 'stronger'),
  dragonskin: raising('armour', '-20', 'tougher'),
  'restore-mana': {
    kind: 'heal',
    target: 'friend',
    amount: '2d8 + L',
    restores: 'mana',
    message: "{Target's} mind clears.",
  },
  'group-armor': {
    kind: 'effect',
    target: 'none',
    reach: 'group',
    hours: '24',
    modifiers: { armour: '-20' },
    message: 'A faint shimmer settles over {target}.',
    wearsOff: 'The shimmer around {actor} fades.',
  },
};
