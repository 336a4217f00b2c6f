import { basename, dirname, parse } from 'node:path';

/** The copy of the schema that a world keeps beside its areas, for editors. */
export const SCHEMA_FILE = 'area.schema.json';

const WORLD_FURNITURE = /^(?:mudwright\.ya?ml|area\.schema\.json|\.gitignore)$/i;

const NEVER_AN_AREA = [
  /^[.#]|^~\$/, // Hidden files, and editors' locks.
  /(~|\.(bak|backup|old|orig|rej|save|sw[a-p]|tmp|lock|log)\d*)$/i,
  /^(readme|licen[cs]e|copying|changelog)(\.|$)/i,
  WORLD_FURNITURE,
  /^(node_modules|__MACOSX|backups?)$/i,
];

const RULES_ENDING = /\.rules\.ya?ml$/i;

/** A rules file belongs to the area of its map. */
export function areaIdOfFile(name: string): string {
  return parse(name.replace(RULES_ENDING, '.yaml')).name.normalize().toLowerCase();
}

export function isRulesFile(name: string): boolean {
  return RULES_ENDING.test(name);
}

export function rulesNameOf(map: string): string {
  return `${parse(map).name}.rules.yaml`;
}

/** Whether two files are in one folder and belong to one area. */
export function areCompanions(a: string, b: string): boolean {
  return dirname(a) === dirname(b) && areaIdOfFile(a) === areaIdOfFile(b);
}

/** Notepad adds `.txt` to whatever it saves. */
export const WALKTHROUGH_ENDING = /\.walkthrough(\.txt)?$/i;

export function isWalkthrough(name: string): boolean {
  return WALKTHROUGH_ENDING.test(name);
}

export function isNamedAsMap(name: string): boolean {
  return /\.(csv|tsv|xlsx|bas)$/i.test(name);
}

/** A file or subfolder that is passed over unread, since a backup or a README can look just like an area. */
export function isNeverAnArea(name: string): boolean {
  return NEVER_AN_AREA.some((pattern) => pattern.test(basename(name)));
}

/** No area, but at home in a world's folder, so that it is not reported as skipped. */
export function belongsToWorld(name: string): boolean {
  return isWalkthrough(name) || WORLD_FURNITURE.test(name);
}

/** Whether a folder with these entries is where a server saves, which may be inside the world that it serves. */
export function isDataFolder(entries: readonly string[]): boolean {
  return entries.includes('world.sqlite') || entries.includes('server.lock');
}

export function isAreaList(name: string): boolean {
  return basename(name).toLowerCase() === 'area.lst';
}

export function isNamedAsYaml(name: string): boolean {
  return /\.ya?ml$/i.test(name);
}

export function isNamedAsRom(name: string): boolean {
  return /\.are$/i.test(name);
}
