import { keepsItsWord, Vocabulary } from './commands/vocabulary.ts';
import { whichOne } from './commands/which-one.ts';
import type { HelpDef, ObjectDef } from './definitions.ts';
import { LAYERS, type Feature, type Realm, type VerbSource } from './feature.ts';
import type { JobKind } from './jobs.ts';
import type { ModeKind } from './modes.ts';
import { thingsInRoom } from './room-space.ts';
import { startSetting, type Setting } from './settings.ts';
import type { Timer } from './timers.ts';
import type { TraitKey } from './traits.ts';

function byName<Item extends { readonly name: string }>(
  what: string,
  items: readonly Item[],
): ReadonlyMap<string, Item> {
  const named = new Map<string, Item>();
  for (const item of items) {
    if (named.has(item.name)) throw new Error(`The ${what} "${item.name}" is declared twice.`);
    named.set(item.name, item);
  }
  return named;
}

/** The features of a world, gathered and checked. It holds no state, so worlds can share one. */
export class Rulebook {
  readonly features: readonly Feature[];
  readonly core: Vocabulary;
  /** In the order in which they are offered a word. */
  readonly verbSources: readonly VerbSource[];
  readonly realms: ReadonlyMap<string, Realm>;
  readonly modes: ReadonlyMap<string, ModeKind>;
  readonly jobs: ReadonlyMap<string, JobKind>;
  readonly timers: readonly Timer[];
  readonly traits: readonly TraitKey[];
  readonly settings: readonly Setting[];
  readonly prototypes: readonly ObjectDef[];
  readonly helps: readonly HelpDef[];

  constructor(features: readonly Feature[]) {
    const all = <Item>(part: (feature: Feature) => readonly Item[] | undefined): Item[] =>
      features.flatMap((feature) => part(feature) ?? []);
    this.features = [...byName('feature', features).values()];
    this.core = new Vocabulary(all((feature) => feature.commands));
    this.realms = byName(
      'realm',
      all((feature) => feature.realms),
    );
    this.modes = byName('input mode', [whichOne, ...all((feature) => feature.modes)]);
    this.jobs = byName(
      'job',
      all((feature) => feature.jobs),
    );
    this.timers = [
      ...byName(
        'timer',
        all((feature) => feature.timers),
      ).values(),
    ];
    this.traits = [
      ...byName(
        'trait',
        all((feature) => feature.traits),
      ).values(),
    ];
    this.settings = [startSetting, thingsInRoom, ...all((feature) => feature.settings)];
    this.prototypes = all((feature) => feature.prototypes);
    this.helps = all((feature) => feature.helps);

    const realmVerbs = new Map([...this.realms.values()].map((realm) => [realm, new Vocabulary(realm.commands ?? [])]));
    const sources: VerbSource[] = [
      { layer: 'realm', vocabulary: (world, actor) => realmVerbs.get(world.realmOf(actor)) },
      { layer: 'core', vocabulary: () => this.core },
      ...all((feature) => feature.verbSources),
    ];
    this.verbSources = LAYERS.flatMap((layer) => sources.filter((source) => source.layer === layer));
    for (const listener of all((feature) => feature.listeners)) listener.install(this);
  }

  /** Whether a realm's verb would lose this word to the core, for some players at least. */
  readonly keepsWord = (word: string): boolean => {
    const command = this.core.exact(word);
    return command !== undefined && keepsItsWord(command);
  };

  realm(name: string): Realm {
    const realm = this.realms.get(name);
    if (!realm) throw new Error(`No feature provides the realm "${name}".`);
    return realm;
  }
}
