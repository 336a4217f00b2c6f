import type { VNode } from 'preact';
import { plain } from '../../../server/protocol/text.ts';
import type { RoomView } from '../../../server/protocol/views.ts';
import { DisplayMenu } from './display/menu.tsx';
import lantern from './lantern.svg';

export function Masthead({ player, room }: { player: string | undefined; room: RoomView | undefined }): VNode {
  return (
    <header class="masthead">
      <img src={lantern} alt="" width={28} height={28} />
      <h1>Mudwright</h1>
      <p class="place">{room && plain(room.name)}</p>
      {player !== undefined && (
        <p class="player">
          <span class="spoken">Playing as </span>
          {player}
        </p>
      )}
      <DisplayMenu />
    </header>
  );
}
