import { scene } from './scene.ts';

/** Ada and Bo in a hall, with these objects (YAML mappings) defined. `make` puts one in Ada's hands, or elsewhere. */
export async function withThings(objects, more = '') {
  const s = await scene(`
name: Test
rooms:
  - { id: hall, name: The Hall, description: A bare hall., exits: { north: yard } }
  - { id: yard, name: The Yard, description: A bare yard., exits: { south: hall } }
objects:
${objects.map((object) => `  - { ${object} }`).join('\n')}
${more}
`);
  const [ada, bo] = s.cast('Ada', 'Bo');
  const make = (id, holder = ada.entity) => s.world.createObject(s.world.atlas.objects.get(`test:${id}`), holder);
  return { s, ada, bo, make, hall: 'test:hall' };
}
