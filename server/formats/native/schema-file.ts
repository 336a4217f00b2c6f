import { constants, copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isMapping } from '../../engine/written.ts';
import { SCHEMA_FILE } from '../names.ts';

const INSTALLED = new URL('../../../../schema/area.schema.json', import.meta.url);

/**
 * Copies the schema beside a folder's areas, so that their hint for editors still works when the folder is moved or
 * shared. A copy that is there already stays, unless it is to be renewed.
 */
export async function placeSchema(folder: string, { renew = false } = {}): Promise<void> {
  await copyFile(INSTALLED, join(folder, SCHEMA_FILE), renew ? 0 : constants.COPYFILE_EXCL).catch((error: unknown) => {
    if (!(isMapping(error) && error.code === 'EEXIST')) throw error;
  });
}
