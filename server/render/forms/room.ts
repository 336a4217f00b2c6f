import { joinText, plain, type Text } from '../../protocol/text.ts';
import type { RoomView } from '../../protocol/views.ts';
import { withoutOrnaments } from '../art.ts';
import type { Form } from '../form.ts';
import { STYLES } from '../ink.ts';
import { spokenProse } from '../paragraphs.ts';
import { wrap, wrapProse } from '../wrap.ts';
import { exits } from './exits.ts';

export const room: Form<RoomView> = {
  drawn(view, display) {
    const lines = [
      ...(view.untitled ? [] : wrap(view.name, display, STYLES.roomName)),
      ...wrapProse(view.description, display),
      ...exits.drawn(view, display),
      ...wrap(entrancesLine(view), display, STYLES.exits),
    ];
    for (const sight of sightLines(view, (count) => `(x${count})`)) lines.push(...wrapProse(sight, display));
    return lines;
  },
  spoken: (view) => [
    view.untitled ? '' : withoutOrnaments(plain(view.name)),
    ...spokenProse(view.description),
    ...exits.spoken(view),
    entrancesLine(view),
    ...sightLines(view, (count) => `(${count} of them)`).flatMap(spokenProse),
  ],
};

function entrancesLine({ entrances }: RoomView): string {
  return entrances.length > 0 ? `Enter: ${entrances.join(', ')}` : '';
}

function sightLines({ objects, characters }: RoomView, several: (count: number) => string): Text[] {
  const lines: Text[] = [];
  for (const { line, count = 1 } of [...objects, ...characters]) {
    if (line !== undefined) lines.push(count > 1 ? joinText([line, several(count)], ' ') : line);
  }
  return lines;
}
