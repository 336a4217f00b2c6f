import { labelOf } from '../../../engine/definitions.ts';
import { readProgramFile } from '../inline-programs.ts';
import { readPrograms } from '../rom/roles.ts';
import { lines, type Section } from '../sections.ts';
import { programOwner } from './mobiles.ts';

/** Merc's #MOBPROGS names a file of programs for each mobile. ROM's form, which has the code, is read too. */
export const readProgramList: Section = (draft) => {
  const { scanner, parts } = draft;
  if (scanner.peek() === '#') return readPrograms(draft);
  const places = new Map(parts.mobiles.map(({ id }, index) => [labelOf(id), index]));
  return lines('program file', 'S', (_, start) => {
    if (!scanner.match(/M/iy)) throw scanner.unexpected('M or the S that ends the programs');
    const [vnum, name] = [scanner.number("the mobile's vnum"), scanner.word("the program file's name")];
    const index = places.get(String(vnum)) ?? -1;
    const mobile = parts.mobiles[index];
    if (!mobile) {
      draft.kept.push({ name: 'program-file', text: `${vnum} ${name}` });
      return draft.tally(start, 'programs for the mobiles of other files are kept, but will not run', name);
    }
    const before = mobile.programs ?? [];
    const programs = [...before, ...readProgramFile(draft, start, programOwner(mobile.id), name, before.length)];
    if (programs.length > 0) parts.mobiles[index] = draft.from(draft.positionOf(mobile), { ...mobile, programs });
  })(draft);
};
