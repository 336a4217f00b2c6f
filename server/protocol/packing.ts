import type { SessionId, WorldMessage } from './link.ts';
import type { Text } from './text.ts';
import { isSamePrompt, type ExitSight, type RoomView, type Sight, type View } from './views.ts';

const DONE = 0;
const SHOW = 1;
const ROOM = 2;
const NONE: readonly never[] = [];

type PackedRoom = [
  tag: typeof ROOM,
  to: SessionId,
  id: string,
  name: Text,
  untitled: boolean,
  description: Text,
  objects: readonly Sight[] | null,
  characters: readonly Sight[] | null,
  /** An open exit is just its direction. */
  ...exits: (string | ExitSight)[],
];

/** The commonest messages cross the link as tuples, as most of JSON's time goes on keys and small objects. */
export type Packed =
  | WorldMessage
  | [tag: typeof DONE, session: SessionId, prompt: string]
  | [tag: typeof SHOW, view: View, to: SessionId]
  | PackedRoom;

export function pack(message: WorldMessage): Packed {
  if (message.type === 'done') {
    const { text } = message.prompt;
    return isSamePrompt(message.prompt, { text }) ? [DONE, message.session, text] : message;
  }
  if (message.type !== 'show' || message.to.length > 1) return message;
  const { view, to } = message;
  if (to[0] === undefined) return message;
  const isUsualRoom = view.kind === 'room' && view.topic === 'room' && !view.aside && view.entrances.length === 0;
  return isUsualRoom ? packRoom(to[0], view) : [SHOW, view, to[0]];
}

export function unpack(packed: Packed): WorldMessage {
  if (!Array.isArray(packed)) return packed;
  if (packed[0] === DONE) return { type: 'done', session: packed[1], prompt: { text: packed[2] } };
  if (packed[0] === SHOW) return { type: 'show', to: [packed[2]], view: packed[1] };
  return unpackRoom(packed);
}

function packRoom(to: SessionId, view: RoomView): PackedRoom {
  const { id, name, untitled = false, description } = view;
  const objects = view.objects.length > 0 ? view.objects : null;
  const characters = view.characters.length > 0 ? view.characters : null;
  const packed: PackedRoom = [ROOM, to, id, name, untitled, description, objects, characters];
  for (const exit of view.exits) packed.push(exit.closed ? exit : exit.direction);
  return packed;
}

function unpackRoom(packed: PackedRoom): WorldMessage {
  const [, to, id, name, untitled, description, objects, characters, ...exits] = packed;
  // Every key is named, so that a new one cannot be left behind.
  const view = {
    kind: 'room',
    topic: 'room',
    aside: undefined,
    id,
    name,
    untitled: untitled || undefined,
    description,
    exits: exits.map((exit) => (typeof exit === 'string' ? { direction: exit } : exit)),
    entrances: NONE,
    objects: objects ?? NONE,
    characters: characters ?? NONE,
  } satisfies RoomView & Record<keyof RoomView, unknown>;
  return { type: 'show', to: [to], view };
}
