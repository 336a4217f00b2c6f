import type { View } from '../../protocol/views.ts';
import type { Form } from '../form.ts';
import { board } from './board.ts';
import { exits } from './exits.ts';
import { grid } from './grid.ts';
import { list } from './list.ts';
import { map } from './map.ts';
import { menu } from './menu.ts';
import { mine, mineChange } from './mine.ts';
import { page } from './page.ts';
import { picture } from './picture.ts';
import { room } from './room.ts';
import { scroll } from './scroll.ts';
import { sentence } from './sentence.ts';
import { table } from './table.ts';
import { tabletop } from './tabletop.ts';

export type ViewsByKind = { [Kind in View['kind']]: Extract<View, { kind: Kind }> };

export const FORMS: { readonly [Kind in View['kind']]: Form<ViewsByKind[Kind]> } = {
  sentence,
  page,
  list,
  table,
  room,
  exits,
  board,
  tabletop,
  map,
  picture,
  scroll,
  mine,
  'mine-change': mineChange,
  grid,
  menu,
};
