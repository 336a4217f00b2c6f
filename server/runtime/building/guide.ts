import type { HelpDef } from '../../engine/index.ts';

const FOR_STAFF = 52;

const BUILDING = `You can build while everyone plays. Each change is checked, saved in the area's file and in play at once. To make a first area, type these one after another:

area new farm
goto farm
describe Hens scratch about a muddy yard.
dig north shed
north
create object lamp a brass lamp
place lamp
area publish

"area undo" takes back your last change. Players cannot enter a new area until it is published, and "link" joins it to the rest of the world. A builder can change only the areas that have been granted to them.

Every room, object and creature has an id such as farm:shed. Within its own area, the label after the colon is enough. "stat" shows the id of this room, and "find" looks up others.

Where a game or a thing has its own use for one of these words, as the mine has for "dig", it keeps that use. A line that is plainly building still builds, such as "dig north shed" or "place object lamp".`;

const KEYS = `The keys that are most often given to "set". The guide to area files, docs/areas.md, has them all.

Room: name, description, flags (such as dark indoors), terrain, details.WORD (scenery to look at).
Exit: door (its name), state (open, closed or locked), key (an object's id), description.
Object: name, keywords, description, roomLine, type, portable (yes or no), weight, cost, wear.
Creature: name, keywords, description, roomLine, level, flags (such as sentinel).
Area: name, credits, start (a room's label), resetMinutes.

A dot goes down into a key, as in "set object chest lid.state closed". A value in square or curly brackets is read as YAML, as in "set object chest values [100, 0]". Text takes colours, as in <red>hot</red>.`;

export const guide: readonly HelpDef[] = [
  { keywords: ['building', 'olc'], text: BUILDING, level: FOR_STAFF },
  { keywords: ['building keys'], text: KEYS, level: FOR_STAFF },
];
