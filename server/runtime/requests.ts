import type { World } from '../engine/index.ts';
import { chartWorld } from '../features/map/index.ts';
import { CONSOLE, type BuildRequest, type Editor } from '../protocol/building.ts';
import type { Report, WorldRequest } from '../protocol/control.ts';
import type { WorldMessage } from '../protocol/link.ts';
import type { AdminDesk } from './admin-desk.ts';
import type { Doorway } from './logins/doorway.ts';
import type { Office } from './moderation/index.ts';
import { OWNER } from './moderation/ledger.ts';
import { asksForChange, type Workshop } from './workshop/index.ts';

export interface RequestParts {
  readonly world: World;
  readonly doorway: Doorway;
  readonly workshop: Workshop;
  readonly desk: AdminDesk;
  readonly office: Office;
  readonly deleteAccount: (name: string) => Report;
  readonly hold: (message: WorldMessage) => void;
}

/** What the command line and the web port ask of the world. */
export async function answerRequest(parts: RequestParts, request: WorldRequest): Promise<Report> {
  const { world, doorway, desk } = parts;
  if (request.kind === 'build') return build(parts, request.editor, request.request);
  if (request.kind === 'admin') return { ok: true, lines: [], admin: await desk.answer(request.request) };
  if (request.kind === 'chart') return { ok: true, lines: [], chart: chartWorld(world.atlas) };
  if (request.kind === 'reload') return build(parts, CONSOLE, { action: 'reload', area: request.area });
  if (request.kind === 'deleteAccount') return parts.deleteAccount(request.name);
  if (request.kind === 'moderation') return parts.office.answer(OWNER, request.request);
  return doorway.changeAccount(request.change);
}

export async function build(parts: RequestParts, editor: Editor, request: BuildRequest): Promise<Report> {
  const { doorway, workshop, hold } = parts;
  if (request.action === 'new') doorway.embodyBuilder(editor.name);
  if (request.action === 'grant' && editor.role === 'admin') doorway.embodyBuilder(request.builder);
  const report = await workshop.handle(editor, request);
  if (!asksForChange(request)) return report;
  const done = request.action === 'reload' ? 'reloaded' : `${request.action} done`;
  const message = report.ok ? done : `${request.action} refused`;
  hold({ type: 'log', level: report.ok ? 'info' : 'warn', message, fields: { summary: report.lines.join(' ') } });
  return report;
}
