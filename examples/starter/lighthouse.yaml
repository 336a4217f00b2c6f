# yaml-language-server: $schema=area.schema.json
#
# Your first area. Change anything you like: "mudwright check ." finds mistakes, and says on which line they are.
# A line that starts with # is a note, which the game ignores. The spaces at the start of a line matter, so line up
# what you add with its neighbours, and use the space bar, not the Tab key.

name: Puffin Rock
credits: Your name here
startsWorld: true # New players begin in this area...
start: kitchen # ...in this room, which is also where "home" leads.

# What the game remembers about each player. The lamp, further down, sets this one.
playerFlags: [lit]

rooms:
  # A room needs an id, which is its name in this file, and a name, which players see.
  - id: kitchen
    name: The Lighthouse Kitchen
    # After ">-" write as many lines as you like. They are joined, and wrapped to fit each player's screen.
    description: >-
      The room is round, and so are the table, the rug and the cat. A note leans against the teapot. Stairs wind up to
      the lamp, and the jetty is to the south.
    # An exit goes one way. The room at the other end names its own way back.
    exits:
      up: lamp-room
      south: jetty
    # Scenery, for "look note". Any of the words before the colon will do.
    details:
      note teapot: The note says, "Gone fishing. Please light the lamp. The matches are in the boat shed."
    creatures: [cat]
    # "games:checkers" comes with Mudwright, and so does "games:chess".
    objects: [games:checkers]

  - id: jetty
    name: The Jetty
    description: >-
      Waves slap the planks, and a row of puffins pretends not to watch you. The lighthouse is to the north, and a boat
      shed leans to the east.
    exits:
      north: kitchen
      # An exit with a door. Write the door in both of its rooms.
      east: { to: shed, door: door }
    details:
      puffins puffin: They all look out to sea at once.

  - id: shed
    name: The Boat Shed
    description: It smells of tar and old rope. There is a boat-shaped space where the boat should be.
    exits:
      west: { to: jetty, door: door }
    # What is taken from here comes back after a while, for the next player.
    objects: [matches]

  - id: lamp-room
    name: The Lamp Room
    description: There are windows all the way round, and the sea is in every one of them.
    # A sentence that only those who have lit the lamp will see.
    descriptions:
      - if: { flag: lit }
        add: A <yellow>golden beam</yellow> sweeps across the water.
    exits:
      down: kitchen
    objects: [lamp]

# Things. Here you say what each one is, and a room's "objects" says where it lies.
objects:
  - id: matches
    name: a box of matches
    roomLine: A box of matches sits on the only dry shelf.
    description: The label says, "Strike gently. Keep away from puffins."
    # Players will try "use matches on lamp", so give them a nudge.
    triggers:
      - { on: use, target: lamp, refuse: 'Nearly! Try "light lamp".' }

  - id: lamp
    name: the great lamp
    roomLine: The great lamp stands in the middle of the room.
    description: It is taller than you are. With matches, you could "light lamp".
    portable: false
    # Triggers answer what a player does. The first one that fits is used.
    triggers:
      - on: verb
        verb: light
        if: { has: matches }
        do:
          # You read "You strike a match", and your friends read "Ada strikes a match".
          - announce: '{Actor} {strike} a match, and the great lamp blazes. Far out at sea, a little boat toots twice.'
          - set: lit
      - on: verb
        verb: light
        refuse: You have nothing to light it with.

creatures:
  - id: cat
    name: the cat
    roomLine: The cat is lying on the rug, and looks as if it might talk.
    description: Its collar says "Admiral".
    # For "talk to cat".
    conversation:
      greeting: You are not the keeper. Still, you have hands.
      topics:
        - ask: What should I do?
          reply: Go south, open the door, and fetch the matches. Then go up and light the lamp. I shall supervise.
        - ask: Can cats really talk?
          reply: No.
          end: true

# "help puffin" shows this page.
help:
  - keywords: [puffin, rock]
    text: Puffin Rock has one lighthouse, one cat and four hundred puffins. Try "look note" in the kitchen.
