import { didYouMean, type World } from '../../engine/index.ts';
import { chartRoom } from '../../features/map/index.ts';
import type { BuildRequest, Editor } from '../../protocol/building.ts';
import type { Report } from '../../protocol/control.ts';
import { counted, plain } from '../../protocol/text.ts';
import { sourceOf } from './files.ts';
import { mayChange, setGrant } from './grants.ts';

export interface WorkshopParts {
  readonly world: World;
  /** With none, the bundled world. */
  readonly paths: readonly string[];
  readonly reload: (area: string | undefined) => Promise<Report>;
}

const refused = (why: string): Report => ({ ok: false, lines: [why] });

/** Answers what the game, the admin page and the command line ask about areas, and checks who may ask it. */
export class Workshop {
  readonly #parts: WorkshopParts;

  constructor(parts: WorkshopParts) {
    this.#parts = parts;
  }

  async handle(editor: Editor, request: BuildRequest): Promise<Report> {
    const { world, paths, reload } = this.#parts;
    if (editor.role === 'player') return refused('Only builders and admins may do that.');
    if (request.action === 'reload' && !request.dryRun) {
      if (mayChange(world, editor, request.area?.toLowerCase() ?? '')) return reload(request.area);
      return refused('Name an area that has been granted to you.');
    }
    if (
      request.action !== 'plan' &&
      request.action !== 'source' &&
      request.action !== 'grant' &&
      request.action !== 'revoke'
    ) {
      return refused('This server cannot do that. Nothing was changed.');
    }
    const { atlas } = world;
    const id = request.area.toLowerCase();
    const area = atlas.areas.get(id);
    if (!area) return refused(`There is no area "${request.area}".${didYouMean(id, atlas.areas.keys())}`);
    if ('builder' in request) {
      if (editor.role !== 'admin') return refused('Only an admin may say who changes an area.');
      return setGrant(world, request.builder, id, request.action === 'grant');
    }
    if (request.action === 'source') return sourceOf(paths, area);
    const rooms = area.rooms.map((room) => ({
      ...chartRoom(atlas, room, room.exits),
      id: room.id,
      description: plain(room.description),
    }));
    return { ok: true, lines: [`${id} has ${counted(rooms.length, 'room')}.`], rooms };
  }
}
