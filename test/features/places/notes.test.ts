import { expect, test } from 'vitest';
import { land, LAND } from './land.ts';

function atLogin(player) {
  player.leaves('quit');
  player.views();
  player.returns();
  return player.read();
}

test('a note is written, outlives a restart, and is announced until it is read', async () => {
  const { s, ada, bo } = await land();
  expect(atLogin(bo)).not.toMatch(/note/);
  ada.types('note write ideas', 'More {cats}', 'north', 'oops', '.undo');
  await s.restart();
  expect(ada.prompt).toBe('Note line 2 (. to post)> ');
  expect(ada.asks('<red>{Actor}</red>', '.')).toBe('You pin note 1 to the ideas board.');
  expect(atLogin(ada)).not.toMatch(/unread/);
  expect(atLogin(bo)).toMatch(/You have 1 unread note\./);
  expect(bo.asks('note list')).toMatch(/1 \(new\) +ideas +Ada +More \{cats\}/);
  expect(bo.asks('note read')).toMatch(/From Ada, on the ideas board\.\nnorth\n<red>\{Actor\}<\/red>$/);
  expect(atLogin(bo)).not.toMatch(/unread/);
});

test('a draft can be left for one command, or thrown away', async () => {
  const { ada } = await land();
  expect(ada.asks('note write Hello', '.')).toMatch(/empty/);
  expect(ada.asks('Text', '.do north')).toMatch(/The Street/);
  expect(ada.asks('.show')).toMatch(/Text/);
  expect(ada.asks('.cancel', 'note list')).toMatch(/no notes/);
});

test('roles decide who posts, reads and removes', async () => {
  const { ada, bo, admin } = await land();
  expect(ada.asks('note write news')).toMatch(/Only the staff/);
  admin.types('note write staff', 'Secret', 'Hush', '.');
  expect(ada.asks('note read 1')).toMatch(/no note 1/);
  expect(ada.asks('note list staff')).toMatch(/no "staff" board/);
  ada.types('note write One', 'x', '.', 'note write Two', 'x', '.');
  expect(bo.asks('note remove 2')).toMatch(/Only Ada or the staff/);
  ada.types('note remove 2');
  admin.types('note remove 3');
  expect(bo.asks('note list')).toMatch(/no notes/);
});

test('notes are bounded in size and number', async () => {
  const { ada, bo } = await land(`${LAND}noteBoards: { tiny: { about: Small, keeps: 2 } }`);
  expect(ada.asks(`note write ${'x'.repeat(61)}`)).toMatch(/1 to 60/);
  expect(ada.asks('note write Long', 'x'.repeat(4001))).toMatch(/not added/);
  expect(ada.asks(...Array(41).fill('line'))).toMatch(/not added/);
  ada.types('.');
  for (let count = 1; count < 10; count++) ada.types('note write Again', 'x', '.');
  expect(ada.asks('note write More')).toMatch(/10 notes on that board/);
  for (const subject of ['First', 'Second', 'Third']) bo.types('note write tiny', subject, 'x', '.');
  expect(bo.asks('note list tiny').match(/First|Second|Third/g)).toEqual(['Second', 'Third']);
});
