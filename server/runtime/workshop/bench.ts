import { didYouMean, type AreaDef, type World } from '../../engine/index.ts';
import type { Editor } from '../../protocol/building.ts';
import type { Reloader } from '../reloader.ts';
import { isNative, type AreaFile, type WorldFolder } from './files.ts';
import { mayChange } from './grants.ts';
import type { Inspector } from './inspection.ts';
import { Refused } from './refused.ts';

/** What one request is carried out with, and for whom. */
export interface Bench {
  readonly world: World;
  readonly folder: WorldFolder;
  readonly reloader: Reloader;
  readonly inspect: Inspector;
  readonly editor: Editor;
}

export const idOf = (typed: string): string => typed.normalize().toLowerCase();

export function areaCalled({ world: { atlas } }: Bench, typed: string): AreaDef {
  const area = atlas.areas.get(idOf(typed));
  if (!area) throw new Refused(`There is no area "${typed}".${didYouMean(idOf(typed), atlas.areas.keys())}`);
  return area;
}

export function mustBeGranted({ world, editor }: Bench, id: string): void {
  if (mayChange(world, editor, id)) return;
  throw new Refused(`The area ${id} has not been granted to you. An admin can do that with "area grant".`);
}

export const needsAdopting = (area: AreaDef, file: AreaFile): boolean => file.isBundled || !isNative(area);

/** An area that this editor may write as it is. */
export async function editable(bench: Bench, typed: string): Promise<{ area: AreaDef; file: AreaFile }> {
  const area = areaCalled(bench, typed);
  mustBeGranted(bench, area.id);
  const file = await bench.folder.locate(area);
  if (!needsAdopting(area, file)) return { area, file };
  // There is no use in offering a copy that would have nowhere to go.
  if (file.isBundled) bench.folder.copies();
  const why = file.isBundled
    ? 'comes with Mudwright, and must be copied before it is changed. The original stays as it is'
    : 'is in another format, and must be converted before it is changed. Its source is set aside, not deleted';
  throw new Refused(`The area ${area.id} ${why}.`, { mustAdopt: area.id });
}

export function changedOnDisk({ id }: AreaDef): Refused {
  return new Refused(
    `The file of ${id} has changed on disk, and is left as it is. Type "reload ${id}", then try again.`,
  );
}
