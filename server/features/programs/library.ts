import {
  labelOf,
  perArea,
  perEdition,
  type AreaDef,
  type DefId,
  type ProgramDef,
  type ProgramUse,
  type Ref,
} from '../../engine/index.ts';
import { parseProgram, type Parsed } from './parser.ts';

export interface Program extends Parsed, Pick<ProgramDef, 'id' | 'dialect'> {
  readonly area: AreaDef;
}

type Uses = ReadonlyMap<DefId, readonly ProgramUse[]>;

export interface Library {
  /** By id, and by bare label. */
  readonly programs: ReadonlyMap<Ref, Program>;
  /** By what runs them, in the order in which they are tried. */
  readonly uses: Readonly<Record<'mobile' | 'object' | 'room', Uses>>;
}

const SMAUG_TRIGGERS = new Map([
  ['rand', 'random'],
  ['all_greet', 'grall'],
  ['all-greet', 'grall'],
  ['hitprcnt', 'hpcnt'],
]);

export const triggerOf = ({ trigger }: ProgramUse): string => SMAUG_TRIGGERS.get(trigger) ?? trigger;

const programsIn = perArea((area): Program[] =>
  area.programs.map(({ id, code, dialect }) => ({ id, area, dialect, ...parseProgram(code, dialect) })),
);

const runsPrograms = ({ programs = [] }: { readonly programs?: readonly ProgramUse[] }): boolean => programs.length > 0;

const usersIn = perArea(({ mobiles, objects, rooms }) => ({
  mobiles: mobiles.filter(runsPrograms),
  objects: objects.filter(runsPrograms),
  rooms: rooms.filter(runsPrograms),
}));

export const libraryOf = perEdition((atlas): Library => {
  const areas = [...atlas.areas.values()];
  const programs = new Map<Ref, Program>();
  for (const program of areas.flatMap(programsIn)) {
    programs.set(program.id, program);
    if (!programs.has(labelOf(program.id))) programs.set(labelOf(program.id), program);
  }
  const usesIn = (list: 'mobiles' | 'objects' | 'rooms'): Uses => {
    const uses = new Map<DefId, ProgramUse[]>();
    for (const area of areas) {
      for (const { id, programs: written = [] } of usersIn(area)[list]) {
        const named = written.map((use) => ({ ...use, trigger: triggerOf(use) }));
        // SMAUG tries the first written first, and ROM the last.
        uses.set(id, named.some(({ program }) => programs.get(program)?.dialect) ? named : named.toReversed());
      }
    }
    return uses;
  };
  return { programs, uses: { mobile: usesIn('mobiles'), object: usesIn('objects'), room: usesIn('rooms') } };
});
