/** What has no rule of its own in ROM either, so that nothing is missing where no feature declares it. */
export const INERT: Readonly<Record<string, readonly string[]>> = {
  // Things to look at, sell or unlock with, which the rules for all objects cover. A game's rules come from its kind.
  'object type': ['thing', 'other', 'treasure', 'gem', 'trash', 'map', 'key', 'room-key', 'protect', 'game'],
  affect: ['swim'],
  // The numbered bits are left over from Merc in ROM's own files.
  'creature flag': ['npc', 'bit-3', 'bit-4', 'bit-11', 'bit-23', 'bit-25'],
  'room flag': ['bit-1', 'bit-4', 'bit-5', 'bit-6', 'bit-7', 'bit-8'],
  offence: ['rescue', 'crush', 'fade', 'tail', 'assist-guard'],
  'weapon flag': ['vorpal'],
  // It tells `check` that the lack of a way back is meant.
  'exit flag': ['one-way'],
  // No door can be bashed.
  'door flag': ['bashproof'],
};
