import {
  closest,
  didYouMean,
  labelOf,
  type AreaDef,
  type Atlas,
  type DefKind,
  type Ref,
  type TraitSite,
} from '../../engine/index.ts';
import { plain, type Text } from '../../protocol/text.ts';
import type { Condition, Effect } from './language.ts';
import { STORY_REALM } from './occasion.ts';
import { idIn, lookUp } from './references.ts';

type Path = readonly (string | number)[];
export type NameKind = 'flag' | 'quest' | 'timer' | 'script' | 'problem';

export interface CheckSite extends Pick<TraitSite, 'atlas' | 'area' | 'report'> {
  /** What the area declares. */
  readonly names: Readonly<Record<NameKind, readonly string[]>>;
}

const HOW_TO_DECLARE: Readonly<Record<NameKind, string>> = {
  flag: 'List it in "playerFlags" or "sharedFlags".',
  quest: 'List it in "quests".',
  timer: 'The area needs a trigger with "on: timer" and that "name".',
  problem: 'Write it under "problems".',
  script: 'Write it under "scripts".',
};
const NOUNS: Readonly<Record<DefKind, string>> = { room: 'room', object: 'object', mobile: 'creature' };
const SLOTS = ['actor', 'thing'];
const NOT_VERBS = new Set(['player', 'name', 'you', 'item', 'object', 'creature', 'target', 'this']);

function labelsIn(area: AreaDef, kind: DefKind): string[] {
  const defs = { room: area.rooms, object: area.objects, mobile: area.mobiles }[kind];
  return defs.map(({ id }) => labelOf(id));
}

function isElsewhere(atlas: Atlas, ref: Ref): boolean {
  return ref.includes(':') && !atlas.areaOf(ref);
}

/** Finds what a schema cannot: names that the area does not declare, and references that lead nowhere. */
export class Checker {
  readonly site: CheckSite;

  constructor(site: CheckSite) {
    this.site = site;
  }

  names(kind: NameKind, given: string | readonly string[] | undefined, path: Path): void {
    const known = this.site.names[kind];
    for (const name of [given ?? []].flat()) {
      if (known.includes(name)) continue;
      this.site.report(
        'error',
        path,
        `there is no ${kind} "${name}".${didYouMean(name, known) || ` ${HOW_TO_DECLARE[kind]}`}`,
      );
    }
  }

  references(kinds: readonly DefKind[], given: Ref | readonly Ref[] | undefined, path: Path): void {
    const { atlas, area, report } = this.site;
    const catalogues = { room: atlas.rooms, object: atlas.objects, mobile: atlas.mobiles };
    for (const ref of [given ?? []].flat()) {
      if (kinds.some((kind) => lookUp<{ id: string }>(catalogues[kind], area, ref))) continue;
      const noun = kinds.map((kind) => NOUNS[kind]).join(' or ');
      const hint = didYouMean(
        ref,
        kinds.flatMap((kind) => labelsIn(area, kind)),
      );
      if (isElsewhere(atlas, ref)) report('warning', path, `the ${noun} "${ref}" is in an area that is not loaded.`);
      else report('error', path, `there is no ${noun} "${ref}".${hint}`);
    }
  }

  /** Any unknown word in braces reads as a verb, so a misspelt slot would come out as "Acters". */
  sentence(template: Text | undefined, path: Path): void {
    for (const [, word] of plain(template ?? '')
      .replaceAll('{{', '')
      .matchAll(/\{([A-Za-z]+)[^}]*\}/g)) {
      const lower = word?.toLowerCase() ?? '';
      const isSlip =
        NOT_VERBS.has(lower) ||
        (lower !== 'think' && closest(lower, SLOTS) !== undefined && !/^[a-z]+ing$/.test(lower));
      if (isSlip && !SLOTS.includes(lower)) {
        this.site.report(
          'error',
          path,
          `{${word}} stands for nothing. {actor} is the player, and {thing} what this is written on.`,
        );
      }
    }
  }

  condition(condition: Condition | undefined, path: Path): void {
    if (!condition) return;
    this.names('flag', condition.flag, [...path, 'flag']);
    this.names('flag', condition.count?.flag, [...path, 'count', 'flag']);
    this.references(['object'], condition.has, [...path, 'has']);
    this.references(['object', 'mobile'], condition.here, [...path, 'here']);
    this.references(['room'], condition.in, [...path, 'in']);
    for (const key of ['quest', 'finished'] as const) this.names('quest', condition[key], [...path, key]);
    this.condition(condition.not, [...path, 'not']);
    condition.any?.forEach((each, index) => this.condition(each, [...path, 'any', index]));
  }

  effects(effects: readonly Effect[] | undefined, base: Path): void {
    for (const [index, effect] of (effects ?? []).entries()) {
      const at = (...steps: string[]): Path => [...base, index, ...steps];
      for (const key of ['tell', 'announce', 'others', 'win'] as const) this.sentence(effect[key], at(key));
      for (const key of ['set', 'clear'] as const) this.names('flag', effect[key], at(key));
      for (const key of ['give', 'take'] as const) this.references(['object'], effect[key], at(key));
      for (const key of ['place', 'remove'] as const) this.references(['object', 'mobile'], effect[key], at(key));
      for (const key of ['begin', 'finish'] as const) this.names('quest', effect[key], at(key));
      for (const key of ['do', 'else'] as const) this.effects(effect[key], at(key));
      this.names('flag', effect.add?.flag, at('add', 'flag'));
      this.references(['room'], effect.move, at('move'));
      this.names('timer', effect.start?.timer, at('start', 'timer'));
      this.names('timer', effect.stop, at('stop'));
      this.names('script', effect.script, at('script'));
      this.names('problem', effect.problem, at('problem'));
      this.condition(effect.if, at('if'));
      for (const ref of effect.remove ?? []) this.#removable(ref, at('remove'));
    }
  }

  #removable(ref: Ref, path: Path): void {
    const { area, report } = this.site;
    const id = idIn(area, ref);
    const isShared = area.resets.some(
      (step) => (step.kind === 'object' && step.object === id) || (step.kind === 'mobile' && step.mobile === id),
    );
    if (area.realm !== STORY_REALM || !isShared) return;
    report(
      'warning',
      path,
      `in a story, "${ref}" is there for everyone and cannot be removed. Bring it in with "place" or "finds".`,
    );
  }

  /** What a trigger and a topic have in common. */
  rule(rule: { readonly if?: Condition; readonly once?: string; readonly do?: readonly Effect[] }, path: Path): void {
    this.condition(rule.if, [...path, 'if']);
    this.names('flag', rule.once, [...path, 'once']);
    this.effects(rule.do, [...path, 'do']);
  }
}
