import type { ListView } from '../../protocol/views.ts';
import type { Form } from '../form.ts';
import { STYLES } from '../ink.ts';
import { wrap } from '../wrap.ts';

const INDENT = '  ';

export const list: Form<ListView> = {
  drawn(view, display) {
    const inset = { ...display, width: display.width - INDENT.length };
    const items = view.items.flatMap((item) => wrap(item, inset));
    return [...wrap(view.title, display, STYLES.title), ...items.map((line) => line && INDENT + line)];
  },
  spoken: (view) => [view.title, ...view.items],
};
