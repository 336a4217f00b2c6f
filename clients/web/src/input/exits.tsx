import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { RoomView } from '../../../../server/protocol/views.ts';
import { ControlsContext, keepFocus } from '../controls.ts';

function waysOut({ exits, entrances }: RoomView): { kind: string; command: string }[] {
  return [
    ...exits.map(({ direction, closed }) =>
      closed ? { kind: 'closed', command: `open ${direction}` } : { kind: 'exit', command: direction },
    ),
    ...entrances.map((name) => ({ kind: 'entrance', command: `enter ${name}` })),
  ];
}

export function Exits({ room }: { room: RoomView }): VNode {
  const { send } = useContext(ControlsContext);
  // The buttons have no keys, so that the one with the focus is still there in the next room.
  return (
    <nav class="exits" aria-label="Exits">
      {waysOut(room).map(({ kind, command }) => (
        <button type="button" class={kind} onMouseDown={keepFocus} onClick={() => send(command)}>
          {command}
        </button>
      ))}
    </nav>
  );
}
