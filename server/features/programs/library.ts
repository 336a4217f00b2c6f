import { labelOf, perEdition, type AreaDef, type DefId, type ProgramUse, type Ref } from '../../engine/index.ts';
import { parseProgram, type Parsed } from './parser.ts';

export interface Program extends Parsed {
  readonly id: DefId;
  readonly area: AreaDef;
}

export interface Library {
  /** By id, and by bare label. */
  readonly programs: ReadonlyMap<Ref, Program>;
  /** By creature, in the order in which they are tried: the last written comes first. */
  readonly uses: ReadonlyMap<DefId, readonly ProgramUse[]>;
}

export const libraryOf = perEdition((atlas): Library => {
  const programs = new Map<Ref, Program>();
  const uses = new Map<DefId, readonly ProgramUse[]>();
  for (const area of atlas.areas.values()) {
    for (const { id, code } of area.programs) {
      const program = { id, area, ...parseProgram(code) };
      programs.set(id, program);
      if (!programs.has(labelOf(id))) programs.set(labelOf(id), program);
    }
    for (const mobile of area.mobiles) if (mobile.programs?.length) uses.set(mobile.id, mobile.programs.toReversed());
  }
  return { programs, uses };
});
