import { counted } from '../../protocol/text.ts';
import { SharedView } from '../connection.ts';

/** Something that the gateway says itself. */
export function notice(text: string): SharedView {
  return new SharedView({ kind: 'sentence', topic: 'system', text });
}

export const NOTICES = {
  full: 'The game is full just now. Please try again later.',
  addressFull: 'Too many people are connected from your address. Please try again later.',
  queueFull: 'You sent too many lines at once, so some of the later ones were left out.',
  tooLong: (limit: number) => `That line was too long, so it was left out. The most is ${counted(limit, 'character')}.`,
  loginSoon: (left: string) =>
    `Please log in within ${left}, or this connection will close. You can always connect again.`,
  loginOver: (waited: string) =>
    `You did not log in within ${waited}, so this connection is closing. Connect again when you are ready.`,
  madeRoom: 'The game is full and you had not logged in yet, so this connection is closing. Please try again later.',
  idleSoon: (left: string) => `Are you still there? Press Enter to stay, or you will be disconnected in ${left}.`,
  idleOver: (waited: string) =>
    `You have typed nothing for ${waited}, so you are being disconnected. Connect again to carry on.`,
  tookEffect: 'The world had to restart. Your last command did take effect.',
  hadNoEffect:
    'The world had to restart. Your last command did not take effect, so type it again if you still want it.',
  tookPartEffect:
    'The world had to restart partway through your last line. Its first commands took effect, and the rest were left undone.',
  passwordLost:
    'The world had to restart while it was asking for a password. Anything that you typed ahead was left out. Please start again.',
  logInAgain: 'The world had to restart before you were logged in. Please start again.',
  worldDown: 'The world is not running just now. Stay connected, and you can carry on as soon as it is back.',
  cannotSave:
    'The server cannot save just now, so play has paused. All that you have been shown is safe. Stay connected, and you can carry on as soon as it is mended.',
  worldBack: 'The world is back.',
  noSingleKeys: 'Your program cannot send single keys. Press Enter after each one, or type q and Enter to stop.',
  stopping: 'The server is shutting down. Goodbye for now.',
} as const;
