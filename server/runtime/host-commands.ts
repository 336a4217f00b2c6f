import { command, occupy, refuse, seconds, type Command, type Entity } from '../engine/index.ts';

// These commands reach outside the world, so whoever hosts it supplies what they do.

type Service<Details extends unknown[] = []> = (actor: Entity, ...details: Details) => void;

const LONGEST_WAIT_SECONDS = 7 * 24 * 60 * 60;

export const quitCommand = (quit: Service): Command =>
  command({
    syntax: 'quit',
    help: 'Leave the game.',
    group: 'You',
    role: 'player',
    essential: true,
    spelledOut: true,
    run: ({ actor }) => quit(actor),
  });

export const registerCommand = (register: Service<[password: string]>): Command =>
  command({
    syntax: 'register <password:text>',
    freeText: 'whole',
    help: 'Keep a guest character, by giving it a password of at least 8 characters.',
    group: 'You',
    role: 'player',
    essential: true,
    spelledOut: true,
    run: ({ actor, password }) => register(actor, password),
  });

export const passwordCommand = (change: Service): Command =>
  command({
    // Old MUDs take the passwords on this line. Such words are passed over, and never repeated.
    syntax: 'password <words:text?>',
    freeText: 'whole',
    help: 'Change your password. Type the word alone: you are then asked for the passwords, which are not shown.',
    group: 'You',
    role: 'player',
    spelledOut: true,
    run: ({ actor }) => change(actor),
  });

export const shutdownCommand = (shutdown: Service): Command =>
  command({
    syntax: 'shutdown',
    help: 'Save and stop the server.',
    group: 'Staff',
    role: 'admin',
    spelledOut: true,
    run: ({ actor }) => shutdown(actor),
  });

export const restartCommand = (restart: Service): Command => ({
  ...command({
    syntax: 'restart',
    help: 'Restart the world on the code that is installed now. Nobody is disconnected. On a tile map, "restart run" starts your own run again.',
    group: 'Staff',
    role: 'admin',
    spelledOut: true,
    run({ world, actor }) {
      restart(actor);
      world.reply(actor, 'Restarting the world.');
    },
  }),
  givesWay: (words) => words.length > 0,
});

export const waitCommand = command({
  syntax: 'wait <seconds:number>',
  help: 'Let some seconds of game time pass.',
  group: 'You',
  role: 'player',
  run({ world, actor, seconds: count }) {
    if (count < 0 || count > LONGEST_WAIT_SECONDS)
      return refuse('Wait from 0 to {most} seconds.', { most: LONGEST_WAIT_SECONDS });
    occupy(world, actor, seconds(count));
    return world.reply(actor, 'Time passes.');
  },
});
