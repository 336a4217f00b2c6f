import type { PictureView } from '../../protocol/scene-views.ts';
import { drawing } from '../drawing.ts';
import type { Form } from '../form.ts';
import { wrap } from '../wrap.ts';

export const picture: Form<PictureView> = {
  drawn: (view, display) => [...drawing(view.art, display), ...wrap(view.caption, display)],
  spoken: (view) => [view.caption],
};
