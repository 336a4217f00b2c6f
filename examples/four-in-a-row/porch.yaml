name: The Porch
startsWorld: true

rooms:
  - id: porch
    name: The Porch
    description: Two stools face each other across a wooden frame. Type "help four" to learn the game.
    objects: [frame]

objects:
  - id: frame
    name: a four in a row frame
    game: four
