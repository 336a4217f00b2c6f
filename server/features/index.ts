import type { Feature } from '../engine/index.ts';
import { combat } from './combat/index.ts';
import { groups } from './groups/index.ts';
import { doors } from './doors/index.ts';
import { items } from './items/index.ts';
import { looking } from './looking/index.ts';
import { movement } from './movement/index.ts';
import { adventure } from './adventure/index.ts';
import { help } from './help/index.ts';
import { player } from './player/index.ts';
import { purse } from './purse/index.ts';
import { socials } from './socials/index.ts';
import { correspondence, speech } from './speech/index.ts';
import { resets } from './resets/index.ts';
import { staff, stewardship } from './staff/index.ts';
import { sheet } from './sheet/index.ts';
import { growth } from './growth/index.ts';
import { body } from './body/index.ts';
import { newcomers } from './newcomers/index.ts';
import { programs } from './programs/index.ts';
import { services } from './services/index.ts';
import { shops } from './shops/index.ts';
import { magic } from './magic/index.ts';
import { story } from './story/index.ts';
import { triggers } from './triggers/index.ts';
import { equipment } from './equipment/index.ts';
import { carrying } from './carrying/index.ts';
import { food } from './food/index.ts';
import { furniture } from './furniture/index.ts';
import { money } from './money/index.ts';
import { decay } from './decay/index.ts';
import { portals } from './portals/index.ts';
import { curios } from './curios/index.ts';
import { fighting } from './fighting/index.ts';
import { specials } from './specials/index.ts';
import { creatures } from './creatures/index.ts';
import { time } from './time/index.ts';
import { light } from './light/index.ts';
import { terrain } from './terrain/index.ts';
import { stealth } from './stealth/index.ts';
import { locks } from './locks/index.ts';
import { mazes } from './mazes/index.ts';
import { listening } from './listening/index.ts';
import { map } from './map/index.ts';
import { panels } from './panels/index.ts';
import { mail } from './mail/index.ts';
import { persona } from './persona/index.ts';
import { prompt } from './prompt/index.ts';
import { shorthand } from './shorthand/index.ts';
import { levers } from './levers/index.ts';
import { secrets } from './secrets/index.ts';
import { notes } from './notes/index.ts';

/** In the order in which they get an abbreviation. */
export const builtInFeatures: readonly Feature[] = [
  looking,
  movement,
  items,
  doors,
  speech,
  help,
  player,
  purse,
  socials,
  adventure,
  resets,
  staff,
  triggers,
  story,
  sheet,
  growth,
  body,
  newcomers,
  groups,
  combat,
  equipment,
  carrying,
  food,
  furniture,
  money,
  decay,
  portals,
  curios,
  fighting,
  specials,
  creatures,
  shops,
  services,
  programs,
  time,
  light,
  terrain,
  stealth,
  locks,
  levers,
  secrets,
  mazes,
  notes,
  stewardship,
  magic,
  correspondence,
  mail,
  persona,
  prompt,
  shorthand,
  map,
  panels,
  listening,
];
