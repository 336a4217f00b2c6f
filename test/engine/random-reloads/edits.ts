import { load } from 'js-yaml';
import { applyEdits } from '../../../server/formats/native/editing/index.ts';

export type Files = Readonly<Record<string, string>>;
export type Pick = <Item>(items: readonly Item[]) => Item;

const town = (name, extra) => `# ${name}, with a little of everything.
name: ${name}
${extra}
rooms:
  - id: hall
    name: Hall
    exits: { north: shed, east: { to: loft, door: true } }
    objects: [cap, games:checkers, { object: bag, contains: [gem] }]
  - id: shed # The busy one.
    name: Shed
    exits: { south: hall, up: loft }
    objects: [board, { object: chest, contains: [cap, gem] }, { object: gem, count: 2 }, bench]
    creatures: [{ creature: rat, carries: [gem], wears: { head: cap } }]
  - id: loft
    name: Loft
    exits: { down: shed, west: { to: hall, door: true } }
    objects: [bag, games:blackjack]
    creatures: [rat, { creature: ox, carries: [bag] }]
objects:
  - { id: cap, name: a cap, type: armor, wear: [head], modifiers: [{ stat: strength, amount: 1 }] }
  - { id: gem, name: a gem, values: [1] }
  - { id: bag, name: a bag, type: container }
  - { id: chest, name: a chest, type: container, portable: false }
  - { id: bench, name: a bench, type: furniture, portable: false }
  - { id: board, name: a board, type: game, game: chess }
creatures:
  - { id: rat, name: a rat, hitPoints: 1d1+2 }
  - { id: ox, name: an ox, hitPoints: 1d1+200, damage: 1d1, flags: [sentinel] }
`;

export const FIRST_FILES: Files = {
  'inn.yaml': town('Inn', 'resetMinutes: 1'),
  'farm.yaml': town('Farm', 'resetMinutes: never')
    .replace('[bag, games', '[bag, inn:gem, games')
    .replace('chess', 'blackjack'),
  'tale.yaml': `name: Tale
realm: story
rooms:
  - { id: hall, name: Gate, exits: { north: shed }, finds: [gem] }
  - { id: shed, name: Tower, exits: { south: hall }, finds: [cap] }
objects:
  - { id: gem, name: a gem }
  - { id: cap, name: a cap }
`,
  'cave.yaml': `name: Cave
realm: adventure
rooms:
  - { id: hall, name: Mouth, exits: { north: shed }, objects: [gem] }
  - { id: shed, name: Pit, exits: { south: hall }, objects: [cap] }
objects:
  - { id: gem, name: a gem }
  - { id: cap, name: a cap }
`,
};

const LABELS = {
  room: ['hall', 'shed', 'loft', 'cellar'],
  object: ['cap', 'gem', 'bag', 'chest', 'bench', 'board', 'rat'],
  creature: ['rat', 'ox', 'gem'],
};

function randomEdit(haunt: string, pick: Pick) {
  const kind = pick(['room', 'room', 'object', 'object', 'creature'] as const);
  const [label, room, direction] = [pick(LABELS[kind]), pick(LABELS.room), pick(['north', 'south', 'up', 'down'])];
  const placed = pick(['object', 'object', 'creature'] as const);
  const set = (key, values) => ({ op: 'set', kind: 'object', label: pick(LABELS.object), key, value: pick(values) });
  return pick([
    { op: 'delete', kind, label },
    { op: 'delete', kind, label },
    ...Array(3).fill({ op: 'delete', kind: 'room', label: haunt }),
    { op: 'add', kind, label, name: `a new ${label}` },
    { op: 'set', kind, label, key: 'description', value: pick(['Old.', 'New.']) },
    set('values', [[0], [5, 5]]),
    set('type', ['container', 'armor', undefined]),
    set('wear', [['head'], ['feet'], undefined]),
    { op: 'set', kind: 'object', label: 'board', key: 'game', value: pick(['chess', 'blackjack', undefined]) },
    { op: 'setArea', key: 'realm', value: pick(['story', 'adventure', undefined]) },
    { op: 'setArea', key: pick(['draft', 'startsWorld']), value: pick([true, undefined]) },
    { op: 'link', room, direction, to: `${pick(['', 'inn:', 'farm:', 'nowhere:'])}${pick(LABELS.room)}` },
    { op: 'unlink', room, direction },
    { op: 'place', kind: placed, what: pick(LABELS[placed]), room },
    { op: 'unplace', kind: placed, what: pick(LABELS[placed]), room },
  ]);
}

/** The files after one change by a builder, which need not leave them fit to load. It favours where players are. */
export function changeFiles(files: Files, haunts: readonly string[], pick: Pick): Files {
  const [area, haunt] = pick(haunts).split(':');
  const name = pick([...Array(6).fill(`${area}.yaml`), ...Object.keys(FIRST_FILES)]);
  const { [name]: text, ...others } = files;
  const how = text === undefined ? 'restore' : pick(['restore', 'remove', 'tear', 'comment', ...Array(8).fill('edit')]);
  if (how === 'restore') return { ...files, [name]: FIRST_FILES[name] };
  if (how === 'remove') return others;
  if (how === 'tear') return { ...files, [name]: text.slice(0, Math.floor(text.length * pick([0.2, 0.5, 0.7, 0.9]))) };
  if (how === 'comment') return { ...files, [name]: `# A note.\n${text}` };
  for (let tries = 0; tries < 4; tries++) {
    const edited = applyEdits(text, name.replace('.yaml', ''), [randomEdit(haunt, pick)]);
    if ('text' in edited) return { ...files, [name]: edited.text };
  }
  return files;
}

/** One entry for each thing that a file places, read without the server's help: what it is, and where it goes. */
export function placementsIn(name: string, text: string): { what: string; where: string }[] {
  const area = name.replace('.yaml', '');
  const list = (kind, entries, where) =>
    (entries ?? []).flatMap((entry) => {
      const ref = entry.object ?? entry.creature ?? entry;
      const what = `${kind} ${ref.includes(':') ? ref : `${area}:${ref}`}`;
      const inner = [entry.contains, entry.carries, Object.values(entry.wears ?? {})].flatMap((held) => held ?? []);
      const one = [{ what, where }, ...list('object', inner, `${what} in ${where}`)];
      return Array.from({ length: entry.count ?? 1 }, () => one).flat();
    });
  return (load(text)?.rooms ?? []).flatMap(({ id, objects, creatures }) => [
    ...list('object', objects, `${area}:${id}`),
    ...list('mobile', creatures, `${area}:${id}`),
  ]);
}
