import { plain } from '../../protocol/text.ts';
import type { PageView } from '../../protocol/views.ts';
import { withoutArt } from '../art.ts';
import type { Form } from '../form.ts';
import { STYLES } from '../ink.ts';
import { unwrapped } from '../paragraphs.ts';
import { wrap, wrapProse } from '../wrap.ts';

export const page: Form<PageView> = {
  drawn: (view, display) => [...wrap(view.title ?? '', display, STYLES.title), ...wrapProse(view.text, display)],
  spoken: (view) => [view.title ?? '', ...unwrapped(withoutArt(plain(view.text)))],
};
