import { readHelps } from '../helps.ts';
import type { Dialect } from '../dialect.ts';
import { readOldMobiles } from '../merc/mobiles.ts';
import { readOldObjects } from '../merc/objects.ts';
import type { Sections } from '../sections.ts';
import { readHeader, readKeyedHeader } from './header.ts';
import { addedFlagSets, isRom23 } from './layouts.ts';
import { readMobiles } from './mobiles.ts';
import { readObjects } from './objects.ts';
import { readResets, warnOfIdleResets } from './resets.ts';
import { readPrograms, readShops, readSpecials } from './roles.ts';
import { readRooms } from './rooms.ts';
import { readSocials } from './socials.ts';

/** ROM 2.4, with what its usual add-ons for online building and programs write. */
export const ROM_SECTIONS: Sections = new Map([
  ['AREA', readHeader],
  ['AREADATA', readKeyedHeader],
  ['HELPS', readHelps],
  ['SOCIALS', readSocials],
  ['MOBILES', readMobiles],
  ['MOBOLD', readOldMobiles],
  ['OBJECTS', readObjects],
  ['OBJOLD', readOldObjects],
  ['ROOMS', readRooms],
  ['RESETS', readResets],
  ['SHOPS', readShops],
  ['SPECIALS', readSpecials],
  ['MOBPROGS', readPrograms],
]);

export const ROM: Dialect = { name: 'rom', fits: () => true, sections: ROM_SECTIONS, finish: warnOfIdleResets };

export const ROM_RELATIVES: readonly Dialect[] = [
  { ...ROM, name: 'rom23', fits: isRom23 },
  { ...ROM, name: 'rot', fits: (text) => addedFlagSets(text) > 0 },
];
