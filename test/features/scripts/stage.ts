import { scene } from '../../support/scene.ts';

/** An area in which each script is run by the verb of its name. The first script's code starts on line 3. */
export function areaWith(scripts, triggers = []) {
  const verbs = Object.keys(scripts).map((name) => `{ on: verb, verb: ${name}, do: [script: ${name}] }`);
  return [
    'scripts:',
    ...Object.entries(scripts).flatMap(([name, code]) => [`  ${name}: |`, code.replace(/^/gm, '    ')]),
    'playerFlags: [mine]',
    'sharedFlags: [ours]',
    'objects:',
    '  - { id: ruby, name: a ruby }',
    '  - { id: bell, name: the bell }',
    'rooms:',
    `  - { id: hall, name: The Hall, objects: [bell], triggers: [${[...verbs, ...triggers].join(', ')}] }`,
    '  - { id: yard, name: The Yard }',
  ].join('\n');
}

export async function staged(scripts, options = {}) {
  const s = await scene(areaWith(scripts, options.triggers), options);
  const [ada, bo, admin] = s.cast('Ada', 'Bo', 'Admin');
  return { s, ada, bo, admin };
}
