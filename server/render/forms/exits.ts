import type { ExitsView } from '../../protocol/views.ts';
import type { Form } from '../form.ts';
import { inked, paint, STYLES } from '../ink.ts';

type Exits = Pick<ExitsView, 'exits'>;

export const exits: Form<Exits> = {
  drawn(view, display) {
    const line = exitsLine(view, (direction) => `(${direction})`);
    // Clients' mappers match this line, so it stays whole and in one colour.
    return [paint(inked(line, display, STYLES.exits))];
  },
  spoken: (view) => [exitsLine(view, (direction) => `${direction} (closed)`)],
};

function exitsLine(view: Exits, closed: (direction: string) => string): string {
  const ways = view.exits.map((exit) => (exit.closed ? closed(exit.direction) : exit.direction));
  return `Exits: ${ways.join(', ').replaceAll('\n', ' ') || 'none'}`;
}
