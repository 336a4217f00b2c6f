export const ARMOURY = `
name: Test
rooms:
  - id: armoury
    name: The Armoury
    exits: { north: yard, down: { to: cellar, door: trapdoor, state: locked, key: key } }
    details: { rack: It is rusty. }
    objects: [long, short, coin, coin, key, nail, anvil, { object: sack, contains: [coin] }, { object: chest, contains: [sack] }, bag]
    creatures: [cat]
  - { id: yard, name: The Yard, exits: { south: armoury }, entrances: { cellar: cellar } }
  - { id: cellar, name: The Cellar, exits: { up: { to: armoury, door: trapdoor, state: locked, key: key } } }
objects:
  - { id: long, name: a long sword }
  - { id: short, name: a short sword }
  - { id: coin, name: a gold coin }
  - { id: key, name: the key to the cellar }
  - { id: nail, name: a nail }
  - { id: anvil, name: an anvil, portable: false }
  - { id: sack, name: a red sack, keywords: [bag], type: container }
  - { id: bag, name: a blue bag, type: container }
  - { id: chest, name: a chest, type: container, lid: { state: closed, key: key } }
creatures:
  - { id: cat, name: a cat }
`;
