import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { ExitSight, RoomView } from '../../../../server/protocol/views.ts';
import { ControlsContext, keepFocus } from '../controls.ts';

function ExitButton({ exit }: { exit: ExitSight }): VNode {
  const { send } = useContext(ControlsContext);
  // Opening a door need not show the room again. Until it is shown, a closed exit offers to open and to go by turns.
  const [tried, setTried] = useState<ExitSight>();
  const opens = exit.closed === true && tried !== exit;
  const command = opens ? `open ${exit.direction}` : exit.direction;

  function use(): void {
    if (send(command)) setTried(opens ? exit : undefined);
  }

  return (
    <button type="button" class={exit.closed ? 'closed' : undefined} onMouseDown={keepFocus} onClick={use}>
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
