import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { ExitSight, RoomView } from '../../../../server/protocol/views.ts';
import { ControlsContext, keepFocus } from '../controls.ts';

function ExitButton({ exit }: { exit: ExitSight }): VNode {
  const { send } = useContext(ControlsContext);
  const command = exit.closed ? `open ${exit.direction}` : exit.direction;
  return (
    <button
      type="button"
      class={exit.closed ? 'closed' : undefined}
      onMouseDown={keepFocus}
      onClick={() => send(command)}
    >
      {command}
    </button>
  );
}

export function Exits({ room }: { room: RoomView }): VNode {
  const { send } = useContext(ControlsContext);
  return (
    <nav class="exits" aria-label="Exits">
      {room.exits.map((exit) => (
        <ExitButton key={exit.direction} exit={exit} />
      ))}
      {room.entrances.map((name) => (
        <button key={name} type="button" class="entrance" onMouseDown={keepFocus} onClick={() => send(`enter ${name}`)}>
          enter {name}
        </button>
      ))}
    </nav>
  );
}
