import { command, didYouMean, form, refuse, type Call, type Command, type Refusal } from '../../engine/index.ts';
import type { AreaListing } from '../../protocol/building.ts';
import type { Report } from '../../protocol/control.ts';
import { counted } from '../../protocol/text.ts';
import type { Courier } from './courier.ts';
import { areaHere, forBuilding } from './parts.ts';
import { showDiff, showReport, TOPIC } from './reports.ts';

export const AREA_WORDS = ['list', 'new', 'history', 'diff', 'undo', 'publish', 'grant', 'revoke', 'convert', 'copy'];

const MOST_PROBLEMS = 10;

function isArea({ world }: Call, typed: string): boolean {
  return world.atlas.areas.has(typed.toLowerCase());
}

function showListing({ world, actor }: Call, area: AreaListing): void {
  const { id, problems } = area;
  const items = [
    `File: ${area.file}${area.needsAdopting ? '. It must be converted or copied before it is changed here.' : ''}`,
    `It has ${counted(area.rooms, 'room')}, and ${counted(area.players, 'player')} in them now.`,
    area.isDraft ? 'It is a draft, closed to players until "area publish".' : 'It is open to players.',
    area.mayEdit ? 'You may change it.' : 'It has not been granted to you.',
    ...problems.slice(0, MOST_PROBLEMS).map(({ file, line, message }) => `${file}:${line}: ${message}`),
    ...(problems.length > MOST_PROBLEMS ? [`And ${counted(problems.length - MOST_PROBLEMS, 'more problem')}.`] : []),
  ];
  world.show(actor, { kind: 'list', topic: TOPIC, title: `The area ${id}: ${area.name}`, items });
}

function showOne(courier: Courier, call: Call, typed: string): Refusal | void {
  const id = typed.toLowerCase();
  if (!isArea(call, id)) {
    const hint = didYouMean(id, [...AREA_WORDS, ...call.world.atlas.areas.keys()]) || ' "area list" shows them all.';
    return refuse('There is no area "{typed}".{hint}', { typed, hint });
  }
  return courier.request(call, { action: 'areas' }, (_call, report: Report) => {
    const listing = report.areas?.find((area) => area.id === id);
    if (listing) showListing(call, listing);
    else showReport(call, report);
  });
}

export function areaCommand(courier: Courier): Command {
  const named = (call: Call & { area?: string }): string => call.area ?? areaHere(call);
  const diff = (call: Call & { area?: string; from?: number; to?: number }): void =>
    courier.request(call, { action: 'diff', area: named(call), from: call.from, to: call.to }, showDiff);
  return command({
    ...forBuilding,
    syntax: 'area <area:word?>',
    help:
      'Look after an area: the one you stand in, unless you name another. Alone, it shows its file and its problems. ' +
      '"new" starts a draft, which players cannot enter until "publish" has checked it. "history" lists its versions, ' +
      '"diff" shows what the latest changed, or what differs between two, and "undo" takes the last change back. ' +
      '"convert" makes an old or bundled area ready to be changed. With "grant" and "revoke", an admin says which builders may change it.',
    when: (call, typed) => !AREA_WORDS.includes(typed.toLowerCase()),
    run: (call) => showOne(courier, call, named(call)),
    also: [
      form('area list', (call) => courier.request(call, { action: 'areas' })),
      form('area new <id:word> <name:text?>', (call) =>
        courier.request(call, { action: 'new', area: call.id, name: call.name }),
      ),
      ...(['history', 'undo', 'publish'] as const).map((action) =>
        form(`area ${action} <area:word?>`, (call) => courier.request(call, { action, area: named(call) })),
      ),
      // A CircleMUD zone's id is a number too.
      form(
        'area diff <area:word?> <from:number?> <to:number?>',
        diff,
        (call, typed) => isArea(call, typed) || !/^\d+$/.test(typed),
      ),
      form('area diff <from:number> <to:number?>', diff),
      form('area convert|copy <area:word?>', (call) => courier.request(call, { action: 'adopt', area: named(call) })),
      ...(['grant', 'revoke'] as const).map((action) =>
        form(`area ${action} <builder:word> <area:word?>`, (call) =>
          courier.request(call, { action, area: named(call), builder: call.builder }),
        ),
      ),
    ],
  });
}

export function reloadCommand(courier: Courier): Command {
  return command({
    ...forBuilding,
    group: 'Staff',
    syntax: 'reload <area:text?>',
    help: 'Read the area files again while everyone plays on. If a file has an error, nothing changes. Add "--dry-run" to see what would change and whom it would touch, without changing it.',
    run(call) {
      const words = call.area?.split(/\s+/) ?? [];
      const typed = words.find((word) => word.startsWith('-') && word !== '--dry-run');
      if (typed !== undefined) return refuse('"reload" has no option "{typed}". Did you mean "--dry-run"?', { typed });
      const area = words.filter((word) => word !== '--dry-run').join(' ') || undefined;
      return courier.request(call, { action: 'reload', area, dryRun: words.includes('--dry-run') });
    },
  });
}
