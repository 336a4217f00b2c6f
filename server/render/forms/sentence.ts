import type { SentenceView } from '../../protocol/views.ts';
import type { Form } from '../form.ts';
import { wrap } from '../wrap.ts';

export const sentence: Form<SentenceView> = {
  drawn: (view, display) => wrap(view.text, display),
  spoken: (view) => [view.text],
};
