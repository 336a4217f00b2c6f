import type { TabletopRow, Token } from './tabletop-view.ts';
import { capitalise } from './text.ts';

const RANK_NAMES: Readonly<Record<string, string>> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };

export function tokenInWords(token: Token): string {
  switch (token.kind) {
    case 'card':
      return `${RANK_NAMES[token.rank] ?? token.rank} of ${token.suit}`;
    case 'face-down':
      return 'a card face down';
    case 'die':
      return String(token.pips);
    case 'symbol':
      return token.name;
  }
}

/** "Ada (you, to play)". */
export function rowHeading({ label, yours, onTurn }: TabletopRow): string {
  const marks = [...(yours ? ['you'] : []), ...(onTurn ? ['to play'] : [])];
  return marks.length === 0 ? label : `${label} (${marks.join(', ')})`;
}

/** "Ada (you): ace of spades, 6 of hearts. 17, bet 10." */
export function rowInWords(row: TabletopRow): string {
  const { tokens, note = '' } = row;
  const parts = tokens.length > 0 ? [tokens.map(tokenInWords).join(', '), capitalise(note)] : [note];
  const said = parts
    .filter((part) => part !== '')
    .map((part) => (/[.!?]$/.test(part) ? part : `${part}.`))
    .join(' ');
  return said === '' ? `${rowHeading(row)}.` : `${rowHeading(row)}: ${said}`;
}
