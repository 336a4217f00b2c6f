const thing = (vnum, word, rest) => `#${vnum}\n${word}~\na ${word}~\nA ${word} is here.~\n~\n${rest}\n`;
const FERRYMAN = '#700\nferryman~\nthe ferryman~\nA ferryman waits.\n~\nHe is damp.\n~\n';
const FIGURES = '5 18 5 2d8+40 1d4+1\n0 250\n8 8 1\n';

export const ferryZone = (commands, mode = 2) => `#7\nThe Ferry~\n700 799 1 ${mode}\n* The crew\n${commands}\nS\n$\n`;

export const ferryShop = ({ refuses = 0, room = 700, hours = '0 28 0 0' } = {}) =>
  `CircleMUD v3.0 Shop File~\n#700~\n700\n-1\n1.15\n0.5\nPOTION\nLIQ CONTAINER\n-1\n${'%s Hm.~\n'.repeat(7)}` +
  `0\n2\n700\n${refuses}\n${room}\n-1\n${hours.replaceAll(' ', '\n')}\n$~\n`;

export const FERRY = {
  'zon/7.zon': ferryZone('M 0 700 1 700   The ferryman\nG 1 700 50'),
  'wld/7.wld':
    '#700\nThe Quay~\n   Ropes creak.\n~\n7 de 0\nD0\n~\ngate~\n2 -1 701\nS\n' +
    '#701\nThe Deck~\nPlanks.\n~\n7 0 1\nD2\n~\n~\n0 -1 700\nS\n$\n',
  'mob/7.mob': `${FERRYMAN}bd h 0 E\n${FIGURES}BareHandAttack: 4\nE\n${thing(701, 'rat', `bd 0 0 S\n${FIGURES}`)}$\n`,
  'obj/7.obj':
    thing(700, 'tonic', '10 0 a\n5 1 201 -1\n1 20 4') +
    thing(701, 'crate', '15 0 0\n50 0 -1 0\n9 5 0') +
    thing(702, 'pearl', '8 0 a\n0 0 0 0\n1 90 0') +
    '$\n',
  'shp/7.shp': ferryShop(),
};

export const TBA_FERRY = {
  'zon/7.zon': '#7\nMaud~\nThe Ferry~\n700 799 5 1 d 0 0 0 1 9\nM 0 700 1 700 \t(the ferryman)\nT 1 2 700 700\nS\n$\n',
  'wld/7.wld': '#700\n@rThe ~Wet~ Quay@n~\nRopes creak.\n~\n7 8 0 0 0 0\nD6\n~\nhatch~\n3 -1 700\nS\nT 700\n$~\n',
  'mob/7.mob': `${FERRYMAN}10 0 0 0 256 0 0 0 0 E\n${FIGURES}E\n$\n`,
  'trg/7.trg': '#700\nGull~\n2 g 100\n~\n* Cry.\n%echo% A gull cries.\n~\n$~\n',
};
