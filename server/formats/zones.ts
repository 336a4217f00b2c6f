import { basename, dirname, extname, resolve } from 'node:path';
import { areaIdOfFile } from './names.ts';

/** The files of a CircleMUD zone, by their ending, which is also the name of their folder. The first present leads. */
const ZONE_PARTS = ['zon', 'wld', 'mob', 'obj', 'shp', 'trg', 'qst'] as const;
export type ZonePart = (typeof ZONE_PARTS)[number];

export function zonePartOf(name: string): ZonePart | undefined {
  const ending = extname(name).slice(1).toLowerCase();
  return ZONE_PARTS.find((part) => part === ending);
}

export function isPartFolder(path: string): boolean {
  return ZONE_PARTS.some((part) => part === basename(path).toLowerCase());
}

/** Puts the other files of each zone under the one that leads it. Other files stay as they are. */
export function inZones<File extends { readonly name: string; readonly path?: string }>(
  files: readonly File[],
): (File & { readonly parts?: readonly File[] })[] {
  const groups = new Map<string | File, File[]>();
  for (const file of files) {
    const folder = dirname(resolve(file.path ?? file.name));
    const world = isPartFolder(folder) ? dirname(folder) : folder;
    const key = zonePartOf(file.name) ? `${world}/${areaIdOfFile(file.name)}` : file;
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    const twin = group.find(({ name }) => zonePartOf(name) === zonePartOf(file.name));
    if (!twin) group.push(file);
    // A second copy of a part stands alone, so that the clash is reported.
    else if (twin.name !== file.name) groups.set(file, [file]);
  }
  const rank = ({ name }: File): number => ZONE_PARTS.indexOf(zonePartOf(name) ?? 'zon');
  return [...groups.values()].flatMap((group) => {
    const [lead, ...parts] = group.toSorted((a, b) => rank(a) - rank(b));
    return lead ? [{ ...lead, parts }] : [];
  });
}
