import { plain } from '../../protocol/text.ts';
import type { PageView } from '../../protocol/views.ts';
import { withoutOrnaments } from '../art.ts';
import type { Form } from '../form.ts';
import { STYLES } from '../ink.ts';
import { spokenProse } from '../paragraphs.ts';
import { wrap, wrapProse } from '../wrap.ts';

export const page: Form<PageView> = {
  drawn: (view, display) => [...wrap(view.title ?? '', display, STYLES.title), ...wrapProse(view.text, display)],
  spoken: (view) => [withoutOrnaments(plain(view.title ?? '')), ...spokenProse(view.text)],
};
