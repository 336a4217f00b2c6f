import type { ComponentChildren, VNode } from 'preact';
import type { Token } from '../../../../server/protocol/tabletop-view.ts';
import { tokenInWords } from '../../../../server/protocol/tabletop-words.ts';
import { diePicture, SUIT_PICTURES, SYMBOL_PICTURES, type Shape } from './pictures.ts';

function drawing(shapes: readonly Shape[] | undefined): VNode | undefined {
  return (
    shapes && (
      <svg viewBox="0 0 24 24" aria-hidden="true">
        {shapes.map(({ path, fill }) => (
          <path d={path} fill={fill} />
        ))}
      </svg>
    )
  );
}

function faceOf(token: Token): ComponentChildren {
  switch (token.kind) {
    case 'card':
      return [<b>{token.rank}</b>, drawing(SUIT_PICTURES[token.suit])];
    case 'face-down':
      return undefined;
    case 'die':
      return drawing(diePicture(token.pips)) ?? <b>{token.pips}</b>;
    case 'symbol':
      return [drawing(SYMBOL_PICTURES.get(token.name)), <span>{token.name}</span>];
  }
}

export function Tokens({ tokens }: { tokens: readonly Token[] }): VNode {
  return (
    <div class="tokens">
      {tokens.map((token) => (
        <span
          role="img"
          aria-label={tokenInWords(token)}
          data-token={token.kind}
          data-suit={token.kind === 'card' ? token.suit : undefined}
        >
          {faceOf(token)}
        </span>
      ))}
    </div>
  );
}
