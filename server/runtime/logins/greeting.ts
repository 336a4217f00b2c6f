import type { World } from '../../engine/index.ts';
import { greetingOf } from '../../features/help/index.ts';
import type { Peer } from '../../protocol/link.ts';
import { plain } from '../../protocol/text.ts';
import type { View } from '../../protocol/views.ts';
import { isArt, wordsIn } from '../../render/art.ts';

/**
 * The world's greeting. A terminal is greeted before it can say that it is a screen reader's, so it gets the words
 * alone, and any art as a banner once it has logged in.
 */
export function greetingFor(world: World, { client }: Peer): { readonly opening: View; readonly banner?: View } {
  const text = greetingOf(world) ?? 'Welcome to Mudwright.';
  const topic = 'greeting';
  const lines = plain(text).split('\n');
  if (client === 'web' || lines.filter(isArt).length < 2) return { opening: { kind: 'page', topic, text } };
  const words = lines
    .map(wordsIn)
    .filter((line) => line.trim() !== '')
    .join('\n');
  return { opening: { kind: 'page', topic, text: words }, banner: { kind: 'picture', topic, art: text, caption: '' } };
}
