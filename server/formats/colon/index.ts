import { DIRECTIONS, type DefId, type ExitDef, type RoomDef } from '../../engine/definitions.ts';
import { didYouMean } from '../../engine/suggest.ts';
import { capitalise, counted } from '../../protocol/text.ts';
import type { Format, Problem, Reading, SourceFile } from '../format.ts';
import { MOST_SUGGESTIONS, quoted } from '../problems.ts';
import { shortName } from '../short-name.ts';
import { isBlocked, LABEL, layoutOf, LINK_COUNT, splitFields, unescaped } from './fields.ts';
import { isMeantAsLocation, linesOf, looksLikeColonFile, type Line } from './lines.ts';
import { BLOCKED, routes } from './routes.ts';
import { Things } from './things.ts';

const SHAPE = 'label:description:north:east:south:west:contents';
const FEWEST_FIELDS = 6;
const FIRST_LABEL = '1';

type Report = (severity: Problem['severity'], line: number, message: string) => void;

interface Location extends Line {
  readonly label: string;
  readonly id: DefId;
  readonly index: number;
}

function tooFewFields(count: number): string {
  return `this line has only ${counted(count, 'field')}, and a location needs at least ${FEWEST_FIELDS}: ${SHAPE}`;
}

/** The labels come first, since a line can link to one further down. */
function findLocations({ id, text }: SourceFile, report: Report): { title?: string; locations: Map<string, Location> } {
  const locations = new Map<string, Location>();
  let title: string | undefined;
  let begun = false;
  for (const line of linesOf(text)) {
    begun ||= isMeantAsLocation(line.text);
    if (!begun) {
      title ??= line.text;
      continue;
    }
    const colon = line.text.indexOf(':');
    const written = line.text.slice(0, Math.max(0, colon)).trim();
    const label = written.toLowerCase();
    const earlier = locations.get(label);
    const refuse = (message: string): void => report('error', line.number, message);
    if (colon < 0) refuse(tooFewFields(1));
    else if (label === '') refuse('this line has no label before its first colon.');
    else if (!LABEL.test(label)) refuse(`the label ${quoted(written)} may hold only A to Z, digits, "-" and "_".`);
    else if (label === '0') refuse('a label cannot be 0, which stands for a blocked link.');
    else if (earlier) refuse(`the label ${quoted(written)} is already used on line ${earlier.number}.`);
    else
      locations.set(label, {
        number: line.number,
        text: line.text,
        label,
        // Joined, it is one string. A template would make a pair of halves for each look-up to go through.
        id: [id, label].join(':'),
        index: locations.size,
      });
  }
  return { title, locations };
}

function checkRoutes(locations: Iterable<Location>, links: Int32Array, start: Location, report: Report): void {
  const { fromStart, toStart } = routes(links, start.index);
  for (const { index, label, number } of locations) {
    if (!fromStart[index])
      report('warning', number, `${quoted(label)} is unreachable: no route leads to it from the start.`);
    else if (!toStart[index]) report('warning', number, `${quoted(label)} has no route back to the start.`);
  }
}

function read(file: SourceFile): Reading {
  const problems: Problem[] = [];
  const report: Report = (severity, line, message) => problems.push({ severity, file: file.name, line, message });
  const { title, locations } = findLocations(file, report);
  const start = locations.get(FIRST_LABEL) ?? locations.values().next().value;
  if (!start) {
    report('error', 1, `there are no locations. Each is one line: ${SHAPE}`);
    return { problems, lineOf: () => 1 };
  }

  const things = new Things(file.id);
  const links = new Int32Array(locations.size * LINK_COUNT).fill(BLOCKED);
  let suggestionsLeft = MOST_SUGGESTIONS;

  function roomOf({ id, index, label, number, text }: Location): RoomDef {
    const fields = splitFields(text, ':');
    const layout = fields.length < FEWEST_FIELDS ? undefined : layoutOf(fields, locations);
    const description = unescaped(layout?.description ?? '');
    if (fields.length < FEWEST_FIELDS) report('error', number, tooFewFields(fields.length));
    else if (!layout) {
      const advice = `Write a colon in the text as "\\:", and keep to ${SHAPE}`;
      report('error', number, `this line can be read in more than one way, or has too many colons. ${advice}`);
    } else if (description === '') report('error', number, `the description of ${quoted(label)} is empty.`);

    const exits: ExitDef[] = [];
    for (const [side, direction] of DIRECTIONS.slice(0, LINK_COUNT).entries()) {
      const link = layout?.links[side] ?? '';
      const target = locations.get(link);
      if (target) {
        links[index * LINK_COUNT + side] = target.index;
        exits.push({ direction, to: target.id });
      } else if (!isBlocked(link)) {
        const hint = suggestionsLeft-- > 0 && !/^\d+$/.test(link) ? didYouMean(link, locations.keys()) : '';
        report(
          'warning',
          number,
          `the ${direction} link is to the unknown label ${quoted(link)}, so it is blocked.${hint}`,
        );
      }
    }
    things.place(layout?.contents ?? '', id);
    // The copy has no spare room for growth, which counts in a world of 100,000 rooms.
    return { id, name: shortName(description), description, exits: exits.slice() };
  }

  const rooms = Array.from(locations.values(), roomOf);
  // A broken line has no links, which would make sound locations look cut off.
  if (problems.every(({ severity }) => severity === 'warning')) checkRoutes(locations.values(), links, start, report);
  const lines = Array.from(locations.values(), ({ number }) => number);
  return {
    area: {
      id: file.id,
      name: title ?? capitalise(file.id),
      realm: 'adventure',
      start: start.id,
      rooms,
      objects: things.objects,
      resets: things.resets,
      mobiles: [],
      shops: [],
      specials: [],
      programs: [],
      helps: [],
      socials: [],
    },
    problems,
    lineOf: ([section, index]) => (section === 'rooms' ? lines[Number(index)] : undefined) ?? 1,
  };
}

export const colonFormat: Format = { name: 'colon', recognises: ({ text }) => looksLikeColonFile(text), read };
