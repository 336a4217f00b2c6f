import { expect, onTestFinished, test, vi } from 'vitest';
import { KeyDecoder } from '../../server/render/keys/decoder.ts';

function decoding() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const keys = [];
  return { keys, decoder: new KeyDecoder({ leavesOnQ: () => false, line: (text) => keys.push(text.slice(4)) }) };
}

test('keys read alike wherever they are cut, and unknown sequences are nothing', () => {
  const typed = '\x1b[A\x1bOB\x1b[1;5C\x1bOD\r\0\r\n\n \x7f\b\x1b[3~\x1b[15~\x1b[[A\x1bOP\tq7é\x1b\x1b[A\x1bp';
  for (let cut = 0; cut < typed.length; cut++) {
    const { keys, decoder } = decoding();
    decoder.read(typed.slice(0, cut));
    decoder.read(typed.slice(cut));
    vi.runAllTimers();
    expect(keys.join(' ')).toBe(
      'up down right left enter enter enter space backspace backspace backspace q 7 é escape up escape p',
    );
  }
});

test('a lone Escape comes after a wait, and the late rest of an arrow is no letter', () => {
  const { keys, decoder } = decoding();
  for (const rest of ['[D', 'O']) {
    decoder.read('\x1b');
    vi.runAllTimers();
    decoder.read(rest);
  }
  expect(keys).toEqual(['escape', 'left', 'escape', 'O']);
});

test.each(['\x03', '\x04', '\x11', '\x1b[\x03'])('%j exits, and hands back what follows', (key) => {
  const { keys, decoder } = decoding();
  expect(decoder.read(`${key}look`)).toBe('look');
  expect(keys).toEqual(['exit']);
});
