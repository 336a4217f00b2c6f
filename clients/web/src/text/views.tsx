import type { VNode } from 'preact';
import { rowInWords } from '../../../../server/protocol/tabletop-words.ts';
import { plain, spansOf, type Text } from '../../../../server/protocol/text.ts';
import type { RoomView, Sight, View } from '../../../../server/protocol/views.ts';
import { MapFigure } from '../scenes/map.tsx';
import { Picture, StillSky } from '../scenes/picture.tsx';
import { Offering, Passage, Spans } from './spans.tsx';

type ViewsByKind = { [Each in View as Each['kind']]: Each };

function Title({ text }: { text: Text | undefined }): VNode | null {
  if (text === undefined) return null;
  return (
    <h2>
      <Spans text={text} />
    </h2>
  );
}

function Thing({ sight }: { sight: Sight }): VNode | null {
  const { ref, name, line, count = 1 } = sight;
  if (line === undefined) return null;
  // The whole line is one shortcut, so the names in it must not be shortcuts too.
  const text = spansOf(line).map((span) => ({ ...span, ref: undefined }));
  return (
    <p class="thing">
      <Offering subject={{ ref, name: plain(name) }}>
        <Spans text={text} />
      </Offering>
      {count > 1 && ` (x${count})`}
    </p>
  );
}

function exitsForm(exits: RoomView['exits'], room: string): VNode {
  return (
    <p class="ways">
      Exits: {exits.length === 0 && 'none'}
      {exits.map(({ direction, closed }, index) => (
        <>
          {index > 0 && ', '}
          <Offering subject={{ direction, room }}>{closed ? `${direction} (closed)` : direction}</Offering>
        </>
      ))}
    </p>
  );
}

function roomForm(room: RoomView): VNode {
  return (
    <>
      {!room.untitled && <Title text={room.name} />}
      <Passage text={room.description} />
      {exitsForm(room.exits, room.id)}
      {room.entrances.length > 0 && (
        <p class="ways">
          Enter:{' '}
          {room.entrances.map((name, index) => (
            <>
              {index > 0 && ', '}
              <Offering subject={{ direction: name, room: room.id }}>{name}</Offering>
            </>
          ))}
        </p>
      )}
      {[...room.objects, ...room.characters].map((sight) => (
        <Thing sight={sight} />
      ))}
    </>
  );
}

function Lines({ lines }: { lines: readonly Text[] }): VNode {
  return (
    <>
      {lines.map((line) => (
        <p>
          <Spans text={line} />
        </p>
      ))}
    </>
  );
}

/** How each kind of view appears in the transcript. A kind with no form here does not compile. */
const FORMS: { readonly [Kind in keyof ViewsByKind]: (view: ViewsByKind[Kind]) => VNode } = {
  sentence: ({ text }) => (
    <p>
      <Spans text={text} />
    </p>
  ),
  page: ({ title, text }) => (
    <>
      <Title text={title} />
      <Passage text={text} />
    </>
  ),
  list: ({ title, items }) => (
    <>
      <p class="caption">
        <Spans text={title} />
      </p>
      <ul>
        {items.map((item) => (
          <li>
            <Spans text={item} />
          </li>
        ))}
      </ul>
    </>
  ),
  table: ({ title, columns, rows }) => (
    <table>
      {title !== undefined && (
        <caption class="caption">
          <Spans text={title} />
        </caption>
      )}
      <thead>
        <tr>{columns.map((column) => (column === '' ? <td /> : <th scope="col">{column}</th>))}</tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {row.map((cell) => (
              <td>
                <Spans text={cell} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  ),
  room: roomForm,
  exits: ({ exits, room }) => exitsForm(exits, room),
  // The picture is in the board's panel.
  board: ({ title, status, spoken }) => (
    <>
      <p>{title}</p>
      {spoken.map((line) => (
        <p class="spoken">{line}</p>
      ))}
      <p>{status}</p>
    </>
  ),
  // Rows are short, and the panel keeps only the latest, so here they are in words for everyone.
  tabletop: ({ title, rows, status }) => (
    <>
      <p class="caption">{title}</p>
      {rows.map((row) => (
        <p>{rowInWords(row)}</p>
      ))}
      <p>{status}</p>
    </>
  ),
  map: (view) => <MapFigure view={view} />,
  picture: (view) => <Picture view={view} />,
  scroll: (view) => <StillSky view={view} />,
  // These are drawn beside the transcript.
  mine: ({ spoken }) => <Lines lines={spoken} />,
  'mine-change': ({ spoken = [] }) => <Lines lines={spoken} />,
  grid: ({ spoken }) => <Lines lines={spoken} />,
  menu: ({ title, lines, items }) => (
    <>
      <Title text={title} />
      <Lines lines={[...lines, ...items.map(({ label }) => label)]} />
    </>
  ),
};

export function formOf<Kind extends keyof ViewsByKind>(view: ViewsByKind[Kind] & { readonly kind: Kind }): VNode {
  return FORMS[view.kind](view);
}
