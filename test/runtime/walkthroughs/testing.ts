import { sep } from 'node:path';
import { testWalkthroughs } from '../../../server/runtime/walkthroughs/index.ts';
import { folderOf } from '../../formats/reading.ts';

export const SHED = `rooms:
  - { id: shed, name: The Shed, description: "It's a café for 25 mice.", exits: { north: garden }, objects: [spade] }
  - { id: garden, name: The Garden, exits: { south: shed } }
objects:
  - { id: spade, name: a spade }
`;

export async function verdictsAt(paths, options = {}) {
  const verdicts = [];
  for await (const verdict of testWalkthroughs({ paths, settings: {}, plugins: [], seed: undefined, ...options })) {
    verdicts.push(verdict);
  }
  return verdicts;
}

/** The verdict on one walkthrough of one area, without the folder's name. */
export async function verdictOn(walkthrough, { area = SHED, ...options } = {}) {
  const folder = folderOf({ 'shed.yaml': area, 'shed.walkthrough': walkthrough });
  const [{ passed, lines }] = await verdictsAt([folder], options);
  return { passed, lines: lines.map((line) => line.replace(folder + sep, '')) };
}
