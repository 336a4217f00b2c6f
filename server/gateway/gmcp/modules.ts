import type { PanelKind } from '../../protocol/panels.ts';

const MODULES = [
  'char.vitals',
  'char.status',
  'char.items',
  'char.login',
  'room',
  'comm.channel',
  'mudwright.board',
] as const;
export type Module = (typeof MODULES)[number];

const PANELS: Readonly<Partial<Record<Module, readonly PanelKind[]>>> = {
  'char.vitals': ['vitals'],
  'char.status': ['status'],
  'char.items': ['items', 'here'],
  room: ['location'],
};

/** What an entry such as `Char 1` stands for. A name covers those below it, but `Char.Login` must be named itself. */
function modulesIn(entries: readonly string[]): Module[] {
  const names = entries.map((entry) => entry.trim().toLowerCase().replace(/\s.*/s, ''));
  return MODULES.filter((module) =>
    names.some((name) => module === name || (module !== 'char.login' && module.startsWith(`${name}.`))),
  );
}

/** The modules that one client takes. One that never says gets all that need no answer from it. */
export class Supports {
  #modules = new Set<Module>(MODULES.filter((module) => module !== 'char.login'));

  get panels(): PanelKind[] {
    return MODULES.flatMap((module) => (this.has(module) && PANELS[module]) || []);
  }

  has(module: Module): boolean {
    return this.#modules.has(module);
  }

  set(entries: readonly string[]): void {
    this.#modules = new Set(modulesIn(entries));
  }

  add(entries: readonly string[]): void {
    for (const module of modulesIn(entries)) this.#modules.add(module);
  }

  remove(entries: readonly string[]): void {
    for (const module of modulesIn(entries)) this.#modules.delete(module);
  }
}
