import type { TabletopRow, TabletopView, Token } from '../../protocol/tabletop-view.ts';
import { rowHeading, rowInWords } from '../../protocol/tabletop-words.ts';
import { joinText, type Text } from '../../protocol/text.ts';
import type { Display } from '../display.ts';
import type { Form } from '../form.ts';
import { STYLES } from '../ink.ts';
import { wrap } from '../wrap.ts';

const INDENT = '  ';
const SUIT_MARKS = {
  'utf-8': { clubs: '♣', diamonds: '♦', hearts: '♥', spades: '♠' },
  ascii: { clubs: 'c', diamonds: 'd', hearts: 'h', spades: 's' },
} as const;

export const tabletop: Form<TabletopView> = {
  drawn(view, display) {
    const inset = { ...display, width: display.width - INDENT.length };
    const rows = view.rows.flatMap((row) => wrap(drawRow(row, display), inset));
    return [
      ...wrap(view.title, display, STYLES.title),
      ...rows.map((line) => line && INDENT + line),
      ...wrap(view.status, display),
    ];
  },
  spoken: (view) => [view.title, ...view.rows.map(rowInWords), view.status],
};

function drawRow(row: TabletopRow, display: Display): Text {
  const parts = row.tokens.map((token) => drawToken(token, display));
  if (row.note) parts.push(parts.length > 0 ? `(${row.note})` : row.note);
  const heading = [{ text: rowHeading(row) + (parts.length > 0 ? ':' : ''), bold: row.onTurn }];
  return joinText([heading, ...parts], ' ');
}

function drawToken(token: Token, { charset }: Display): Text {
  switch (token.kind) {
    case 'card': {
      const text = `[${token.rank}${SUIT_MARKS[charset === 'utf-8' ? charset : 'ascii'][token.suit]}]`;
      return [{ text, bold: true, ...((token.suit === 'hearts' || token.suit === 'diamonds') && { colour: 'red' }) }];
    }
    case 'face-down':
      return '[??]';
    case 'die':
      return [{ text: `[${token.pips}]`, bold: true }];
    case 'symbol':
      return [{ text: `[${token.name}]`, colour: 'cyan' }];
  }
}
