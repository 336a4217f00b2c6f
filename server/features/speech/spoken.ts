import type { Text } from '../../protocol/text.ts';

export function spoken(words: string): Text {
  return [{ text: words, role: 'speech' }];
}
