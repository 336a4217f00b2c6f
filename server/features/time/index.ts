import { here, placeShown, playerConnected, refuse, type Feature } from '../../engine/index.ts';
import { townCommand } from '../sheet/index.ts';
import { clockInWords, dateInWords, hourOf, isNight } from './calendar.ts';
import { isOutdoors, skyTimer, watchSky } from './sky.ts';
import { weatherOf, type Weather } from './weather.ts';

export { hourOf, isNight } from './calendar.ts';
export { isOutdoors } from './sky.ts';
export { weatherOf } from './weather.ts';

const SKIES: Readonly<Record<Weather, string>> = {
  clear: 'The sky is clear',
  cloudy: 'The sky is full of clouds',
  rain: 'It is raining',
  storm: 'A thunderstorm is raging',
};

const timeCommand = townCommand({
  syntax: 'time',
  group: 'Looking',
  role: 'player',
  help: 'Find out the hour and the date in the game. An hour there takes one real minute.',
  run: ({ world, actor }) =>
    world.reply(actor, 'It is {clock}, on {date}.', { clock: clockInWords(hourOf(world)), date: dateInWords(world) }),
});

const weatherCommand = townCommand({
  syntax: 'weather',
  group: 'Looking',
  role: 'player',
  help: 'Look at the sky, if you are outdoors.',
  run({ world, actor }) {
    if (!isOutdoors(here(world, actor))) return refuse('{Actor} cannot see the sky from here. Try outdoors.');
    const slots = { sky: SKIES[weatherOf(world)], when: isNight(world) ? 'tonight' : 'today' };
    return world.reply(actor, '{sky} {when}.', slots, 'weather');
  },
});

export const time: Feature = {
  name: 'time',
  commands: [timeCommand, weatherCommand],
  timers: [skyTimer],
  listeners: [
    placeShown.listen((world, { viewer }) => watchSky(world, viewer)),
    playerConnected.listen((world, { player }) => watchSky(world, player)),
  ],
  understands: { 'room flag': ['indoors', 'underground'] },
  helps: [
    {
      keywords: ['calendar', 'night', 'day'],
      text: 'An hour in the game takes one real minute. A day has 24 hours, a month has 35 days, and a year has 17 months. Night lasts from 7 in the evening until 5 in the morning, and then you need a light outside the towns. Type "time" for the hour, and "weather" to look at the sky.',
    },
  ],
};
