# The town outside the inn: shops, services and a guided tour. Copy from it freely.
# The first use of each feature has a comment. docs/areas.md and docs/rules.md explain the rest.

name: Kettlewick
credits: Written for Mudwright
resetMinutes: 2 # Short, so that no newcomer waits long for the practice scarecrow.
playerFlags: [greeted, fed, watered, armed, dressed, taught, sparred, won, rested]

quests:
  - id: tour
    name: A turn about town
    notes:
      - text: Wren has lent you her jackdaw, Button, who knows the way. Type "hint" to ask him what comes next.
      - { if: { flag: armed }, text: You have a weapon. }
      - { if: { flag: dressed }, text: You have armour. }
      - { if: { flag: won }, text: You beat the scarecrow and won a rosette. }

# The first hint whose "if" holds is given, so these follow the order of the tour.
hints:
  - if: { finished: tour }
    steps:
      - Miss Sprocket needs help. From the market, her workshop is three steps south and one east.
      - The fields beyond the south gate suit levels 1 to 4. Buy a lantern at the chandler's before you go.
  - if: { not: { quest: tour } }
    steps: ['Wren, outside the inn, shows newcomers round. Type "talk to wren" there, and then "1".']
  - if: { not: { flag: fed } }
    steps: ['From the inn steps, go south and then west to the bakery. Type "buy bun" and "buy flask".']
  - if: { not: { flag: watered } }
    steps: ['From the bakery, go east and then south to the market, where the fountain is.']
  - if: { not: { flag: armed } }
    steps: ['From the market, go west and then south to the forge. Type "buy sword", then "wield sword".']
  - if: { not: { flag: dressed } }
    steps: ['From the forge, go north, west and north to the armourer. Type "buy jerkin", then "wear jerkin".']
  - if: { not: { flag: taught } }
    steps: ['From the armourer, go south twice to the school. Type "practise".']
  - if: { not: { flag: won } }
    steps:
      - The yard is south of the school. Type "kill scarecrow", and when it falls, "take all from corpse".
      - If the scarecrow is missing, it is being stuffed again. It will be back in two minutes.
  - if: { not: { flag: rested } }
    steps: ['From the yard, go north and then west to the common room. Type "rest on sofa".']
  - steps: ['Type "stand", then "recall". From the taproom, go south twice and type "give rosette to wren".']

rooms:
  # "terrain" sets how tiring a room is to cross. Nobody can fight in a "safe" room, and no creature wanders into a
  # "no-mob" one.
  - id: steps
    name: Outside the Kettle and Compass
    description: >-
      The town of Kettlewick runs downhill from here in a jumble of red roofs. Copper pipes climb every wall, and people
      pat them as they pass, then shake their heads. The inn's porch is north, and Compass Street leads south to the
      market.
    terrain: city
    flags: [safe, no-mob]
    exits: { north: inn:porch, south: compass-street }
    creatures: [wren]
    triggers:
      - on: enter
        once: greeted
        do:
          - tell: A girl with a jackdaw on her hat waves to you. "New here? I give the tour!" Type "talk to wren".
  - id: compass-street
    name: Compass Street
    description: >-
      The houses lean so close that neighbours pass the marmalade across upstairs. A smell of buns comes from the bakery
      to the west, and a smell of candles from the chandler's to the east. The market is south.
    terrain: city
    flags: [safe]
    exits: { north: steps, east: chandler, south: market, west: bakery }
  # A shopkeeper sells whatever it "carries", and never runs out. The "shops" list below sets prices and hours.
  - id: bakery
    name: The Bakery
    description: >-
      Loaves are stacked to the ceiling, and the window is misted with the breath of people deciding. A board on the
      counter says: Type "list" to see what we have.
    terrain: inside
    flags: [safe, indoors]
    exits: { east: compass-street }
    creatures: [{ creature: baker, carries: [bun, pie, flask, lemonade] }]
    triggers:
      - on: enter
        if: { quest: tour }
        once: fed
        do:
          - tell: >-
              Button hops on to the counter and says: Food first! Type "list", then "buy bun" and "buy flask". You are still full of breakfast, so keep them for later. Then go east and south, to the market.
  - id: chandler
    name: The Chandler's
    description: >-
      Lanterns hang from every beam and bags from every hook, and there is a bag for keeping bags in. A card by the till
      says: It is dark in the country at night, and under it always. Type "buy lantern", then "hold lantern".
    terrain: inside
    flags: [safe, indoors]
    exits: { west: compass-street }
    creatures: [{ creature: chandler, carries: [candle, lantern, satchel, rucksack] }]
  - id: market
    name: The Market Square
    description: >-
      Striped awnings flap round a fountain in the shape of an enormous kettle. It used to pour hot, and the pigeons
      still sit on the lid in hope. Anvil Lane is west, Quill Lane is east, the inn is up the hill to the north, and the
      way to the gate is south.
    terrain: city
    flags: [safe]
    exits: { north: compass-street, east: quill-lane, south: bridge-street, west: anvil-lane }
    objects: [fountain, bench]
    creatures: [sweeper, guard]
    triggers:
      - on: enter
        if: { quest: tour, flag: fed }
        once: watered
        do:
          - tell: >-
              Button lands on the spout and says: Water is free. Whenever you pass, you can type "drink fountain" and "fill flask". You heal slowly when you are
              hungry or thirsty. Next, something pointy! Go west, then south.
  - id: anvil-lane
    name: Anvil Lane
    description: >-
      Everything in this lane rings slightly, including your teeth. Horseshoes are nailed over every door, in case the
      luck should run short. The forge is south, and the lane goes on west from the market.
    terrain: city
    flags: [safe]
    exits: { east: market, south: forge, west: anvil-end }
  - id: forge
    name: The Forge
    description: >-
      Sparks leap from the anvil and wink out on the floor. Blades hang along the wall in order of size, from cheese to
      dragon. It is the one warm room in town, and three cats have noticed.
    terrain: inside
    flags: [safe, indoors]
    exits: { north: anvil-lane }
    creatures: [{ creature: smith, carries: [sword, dagger, mace, axe, broadsword] }]
    triggers:
      - on: enter
        if: { quest: tour, not: { flag: armed } }
        do:
          - tell: >-
              Button admires himself in a blade and says: Type "buy sword", then "wield sword". A mage or a thief does
              better with a dagger, and a cleric with a mace.
      # A timer notices what the player has done with the ordinary commands. "leave" catches one who is quicker.
      - on: timer
        every: 2
        if: { quest: tour, any: [{ has: sword }, { has: dagger }, { has: mace }] }
        once: armed
        do:
          - tell: >-
              Button ducks and says: Very fierce! Be sure to wield it. Now armour. Go north, west and north.
      - on: leave
        if: { quest: tour, any: [{ has: sword }, { has: dagger }, { has: mace }] }
        once: armed
        do: [tell: Button flaps after you. Type "hint" to ask him the way.]
  - id: anvil-end
    name: Anvil End
    description: >-
      The lane widens here, to give people in new armour room to turn round. The armourer is north, the school is south,
      and the green lies west.
    terrain: city
    flags: [safe]
    exits: { north: armourer, east: anvil-lane, south: school, west: green }
  - id: armourer
    name: The Armourer's
    description: >-
      Suits of armour stand round the walls like shy guests at a party. Each has a label saying what it has survived.
      One label just says "Goose".
    terrain: inside
    flags: [safe, indoors]
    exits: { south: anvil-end }
    creatures: [{ creature: armourer, carries: [jerkin, cap, boots, leggings, buckler, mail] }]
    triggers:
      - on: enter
        if: { quest: tour, not: { flag: dressed } }
        do:
          - tell: >-
              Button peers into a helmet and says: Type "buy jerkin", then "wear jerkin". Type "equipment" to see what
              you have on.
      - on: timer
        every: 2
        if: { quest: tour, has: jerkin }
        once: dressed
        do:
          - tell: >-
              Button nods and says: It suits you. Now a lesson, before anything hits you. Go south twice.
      - on: leave
        if: { quest: tour, has: jerkin }
        once: dressed
        do: [tell: Button flaps after you. Type "hint" to ask him the way.]
  - id: school
    name: The School for Adventurers
    description: >-
      Desks fill one half of this hall and climbing ropes the other. Today's lesson is on the blackboard: Running Away,
      and Why It Is Clever. The practice yard is south, and the common room is west.
    terrain: inside
    flags: [safe, indoors]
    exits: { north: anvil-end, south: yard, west: common-room }
    creatures: [teacher, coach]
    triggers:
      - on: enter
        if: { quest: tour }
        once: taught
        do:
          - tell: >-
              Button whispers: Type "practise" to see your skills, then "practise sword", or whichever weapon you
              bought. Type "train" to see how to grow stronger. Then go south, for your first fight.
  # The one room in town that is not safe.
  - id: yard
    name: The Practice Yard
    description: >-
      Deep sawdust covers this yard, for falling over in. A rack holds bandages, and a jar holds barley sugar for
      afterwards. The school is north.
    terrain: city
    flags: [no-mob]
    exits: { north: school }
    creatures: [{ creature: scarecrow, count: 2, carries: [rosette] }]
    triggers:
      - on: enter
        if: { quest: tour }
        once: sparred
        do:
          - tell: >-
              Button retires to the wall and says: Always size them up first. Type "consider scarecrow", then "kill
              scarecrow". The fight goes on by itself, and "flee" gets you out. When you win, type "take all from
              corpse".
      - on: timer
        every: 2
        if: { quest: tour, has: rosette }
        once: won
        do:
          - tell: >-
              Button cheers: A rosette! Now get your breath back. Go north, then west.
      - on: leave
        if: { quest: tour, has: rosette }
        once: won
        do: [tell: Button flaps after you. Type "hint" to ask him the way.]
  # "healRate" and "manaRate" are percentages of the usual speed of recovery.
  - id: common-room
    name: The Common Room
    description: >-
      Pupils come here to lie down and explain how close it was. There is a toasting fork, a heap of odd gauntlets, and
      a jigsaw of the sky that nobody has finished. The school is east.
    terrain: inside
    flags: [safe, indoors]
    exits: { east: school }
    healRate: 200
    manaRate: 200
    objects: [sofa]
    triggers:
      - on: enter
        if: { quest: tour, flag: won }
        once: rested
        do:
          - tell: >-
              Button yawns and says: Type "rest on sofa" to heal, and "score" to see how you are. Once you have room, type "eat bun" and "drink flask". When you are ready,
              type "stand", then "recall", which whisks you to the inn. Go south twice from there, and "give rosette to
              wren".
  - id: green
    name: The Green
    description: >-
      A chestnut tree shades a pond with two ducks on it and a sign forbidding a third. The grass is worn bare at both
      ends by cricket. The bandstand is north, and the allotments are west.
    terrain: city
    flags: [safe]
    exits: { north: bandstand, east: anvil-end, west: allotments }
    objects: [bench]
  - id: bandstand
    name: The Bandstand
    description: >-
      Eight iron pillars hold up a roof like a jelly mould. The band has not played since the cold set in and the tuba
      stuck to the tuba player. He is quite well now.
    terrain: city
    flags: [safe]
    exits: { south: green }
  - id: allotments
    name: The Allotments
    description: >-
      Warm pipes run under these beds, and Kettlewick was once famous for pineapples in January. Each plant now wears a
      small knitted hat. The green is east.
    terrain: city
    flags: [safe]
    exits: { east: green }
    objects: [pie]
  - id: quill-lane
    name: Quill Lane
    description: >-
      The gutter here runs blue on Mondays, when the scribes rinse their pens. Purple smoke curls from the apothecary's
      door to the south. The market is west, and the lane goes on east.
    terrain: city
    flags: [safe]
    exits: { east: quill-corner, south: apothecary, west: market }
  - id: apothecary
    name: The Apothecary
    description: >-
      Hundreds of bottles wink on the shelves, and one of them has hiccups. A notice says: To drink a potion, type
      "quaff" and its name. Please do not shake anything.
    terrain: inside
    flags: [safe, indoors]
    exits: { north: quill-lane }
    creatures: [{ creature: apothecary, carries: [red-potion, green-potion, feather-potion, lozenge] }]
  - id: quill-corner
    name: Quill Corner
    description: >-
      A lamp post stands here with a knot tied in it, left by a customer trying out a wand. The scroll shop is north and
      the pet shop is south. Steam Close is east.
    terrain: city
    flags: [safe]
    exits: { north: scriptorium, east: steam-close, south: pet-shop, west: quill-lane }
    creatures: [guard]
  - id: scriptorium
    name: Scrolls and Wands
    description: >-
      Scrolls rustle in their pigeonholes, although there is no draught. A notice says: Open from six in the morning
      until eleven at night. You "recite" a scroll, but you "hold" a wand and then "zap". Not in here.
    terrain: inside
    flags: [safe, indoors]
    exits: { south: quill-corner }
    creatures: [{ creature: scribe, carries: [identify-scroll, armour-scroll, spark-wand] }]
  # A pet shop sells the creatures that are in its "petRoom". The price comes from their level.
  - id: pet-shop
    name: The Pet Shop
    description: >-
      Leads and collars hang in rows, from mouse size up to one that needs two hooks. A sign says: Type "list" to meet
      our friends. They follow you anywhere and take your side in everything. The kennels are east.
    terrain: inside
    flags: [safe, pet-shop, indoors]
    exits: { north: quill-corner, east: kennels }
    petRoom: kennels
    creatures: [pet-seller]
  - id: kennels
    name: The Kennels
    description: >-
      Every basket here has a name on it and somebody else in it. All the tails start up as you come in. To take a
      friend home, ask in the shop to the west.
    terrain: inside
    flags: [safe, no-mob, indoors]
    exits: { west: pet-shop }
    creatures: [terrier, ferret, mastiff]
  - id: steam-close
    name: Steam Close
    description: >-
      Gratings in the pavement once puffed warm air up the coats of passers-by. Now a small icicle hangs from each. The
      infirmary is north, and the baths are east.
    terrain: city
    flags: [safe]
    exits: { north: infirmary, east: baths, west: quill-corner }
  - id: infirmary
    name: The Infirmary
    description: >-
      The sheets are so crisp that patients crackle when they turn over. A card on the door says: Type "heal" for a list
      of cures. Small hurts are often seen to for nothing. A herb garden lies north.
    terrain: inside
    flags: [safe, indoors]
    exits: { north: herb-garden, south: steam-close }
    healRate: 200
    objects: [bed]
    creatures: [healer]
  - id: herb-garden
    name: The Herb Garden
    description: >-
      Mint, sage and thyme grow in beds edged with box, and the mint is winning. It is so quiet that mages come here to
      let their heads refill.
    terrain: city
    flags: [safe]
    exits: { south: infirmary }
    manaRate: 200
    objects: [bench]
  - id: baths
    name: The Public Baths
    description: >-
      Blue tiles line a pool big enough to sail in. One determined old gentleman is swimming lengths, pushing the ice
      ahead of him with his nose. A sign says: For complaints about the temperature, see Miss Sprocket in Pump Street.
    terrain: inside
    flags: [safe, indoors]
    exits: { west: steam-close }
  - id: bridge-street
    name: Bridge Street
    description: >-
      A humpbacked bridge carries the street over the town's main pipe, which is as fat as a cow. It gives a long,
      hollow gurgle now and then. The market is north, and Mayor's Parade is south.
    terrain: city
    flags: [safe]
    exits: { north: market, south: parade }
  - id: parade
    name: Mayor's Parade
    description: >-
      A statue of the first mayor points boldly at the spot where he thought the town should go. It was built behind
      him. The counting house is west, the town hall is east, and Pump Street is south.
    terrain: city
    flags: [safe]
    exits: { north: bridge-street, east: town-hall, south: pump-street, west: counting-house }
  - id: counting-house
    name: The Counting House
    description: >-
      Coins stand on the counter in towers so neat that customers hold their breath. The brass scales are said to notice
      a change of mind.
    terrain: inside
    flags: [safe, indoors]
    exits: { east: parade }
    creatures: [changer]
  - id: town-hall
    name: The Town Hall
    description: >-
      The council sits here in overcoats, and has voted twice for the hot water to come back. A poster says: Brave
      persons wanted, apply to Miss Sprocket. Stairs climb to the clock tower, and the library is east.
    terrain: inside
    flags: [safe, indoors]
    exits: { east: library, west: parade, up: clock-tower }
  - id: clock-tower
    name: The Clock Tower
    description: >-
      From behind the clock face you can see the whole valley. South of the gate lie a farm to the west, a lake to the
      east and a wood straight on. Beyond the wood stands Kettle Hill, with a chimney on it and no smoke. Type "time" or
      "weather" while you are up here.
    terrain: city
    flags: [safe, no-mob]
    exits: { down: town-hall }
  - id: library
    name: The Library
    description: >-
      Ladders roll along the shelves, and the librarian travels by nothing else. A large book lies open on a stand, at
      the chapter that everybody asks for.
    terrain: inside
    flags: [safe, indoors]
    exits: { west: town-hall }
    details:
      book chapter: >-
        It says: Our founders set an everlasting ember in a boiler under Kettle Hill, and called the place the
        Warmworks. They stopped digging at the fourth floor down, where something was snoring.
  - id: pump-street
    name: Pump Street
    description: >-
      All the pipes in town meet here and dive under the road together, like otters. The guardhouse is west, Miss
      Sprocket's workshop is east, and the gate is south.
    terrain: city
    flags: [safe]
    exits: { north: parade, east: workshop, south: gate, west: guardhouse }
  - id: guardhouse
    name: The Guardhouse
    description: >-
      The town's only cell is being used to store apples. Over the desk is painted the advice of the Watch: Carry a
      light. Type "wimpy 10" to run before it is too late. For big trouble, "follow" a friend, and have them "group"
      you.
    terrain: inside
    flags: [safe, indoors]
    exits: { east: pump-street }
    creatures: [guard]
  # Another area's creature. Her quests and flags belong to warmworks.yaml, so she is written there.
  - id: workshop
    name: Miss Sprocket's Workshop
    description: >-
      Dials cover one wall, and every needle is lying down. Plans of the Warmworks are spread on the bench, held flat by
      four cold cups of tea. Type "talk to sprocket" to ask what is wrong.
    terrain: inside
    flags: [safe, indoors]
    exits: { west: pump-street }
    creatures: ['warmworks:sprocket']
  - id: gate
    name: The South Gate
    description: >-
      The gate has stood open so long that a pear tree has grown through it. Steps go up to the wall, and a lane runs
      east to the boatyard. To the south is open country, where some things bite.
    terrain: city
    flags: [safe]
    exits: { north: pump-street, east: tar-lane, south: countryside:road, up: wall }
    creatures: [guard]
  - id: wall
    name: On the Town Wall
    description: >-
      The wall was built to keep out invaders, and is excellent for drying washing. Far to the south, frost glitters on
      Kettle Hill, whatever the season.
    terrain: city
    flags: [safe, no-mob]
    exits: { down: gate }
    objects: [bench]
  - id: tar-lane
    name: Tar Lane
    description: >-
      Nets hang across this lane to dry, and have caught two hats and a kite. Your boots stick a little at every step.
      The boatyard is east, and the gate is west.
    terrain: city
    flags: [safe]
    exits: { east: boatyard, west: gate }
  - id: boatyard
    name: The Boatyard
    description: >-
      Wood shavings lie in drifts round the ribs of half a boat. A notice says: The lake is deep. Carry one of our
      coracles, and you need only walk in.
    terrain: inside
    flags: [safe, indoors]
    exits: { west: tar-lane }
    creatures: [{ creature: boatwright, carries: [coracle] }]

objects:
  # "cost" is in coins and "weight" in tenths of a pound. Food: how filling, and how nourishing.
  - id: bun
    name: a currant bun
    description: It has eleven currants. The baker counts.
    type: food
    values: [4, 12]
    weight: 2
    cost: 4
  - id: pie
    name: a leek pie
    roomLine: A leek pie has been left here to cool.
    description: The crust would turn an arrow, but it is lovely inside.
    type: food
    values: [16, 30]
    weight: 8
    cost: 12
  # Drink: how much it holds, and how much is in it. A value that is a name goes at its position in "valueNames".
  - id: flask
    name: a water flask
    description: It can be filled at any fountain.
    type: drink
    values: [160, 160]
    valueNames: [null, null, water]
    weight: 15
    cost: 20
  - id: lemonade
    name: a bottle of lemonade
    description: It is cloudy, and sharp enough to make you wink.
    type: drink
    values: [48, 48]
    valueNames: [null, null, lemonade]
    weight: 10
    cost: 8
  - id: fountain
    name: the kettle fountain
    roomLine: A fountain pours from the spout of a great stone kettle.
    description: The water is clean and very cold.
    type: fountain
    valueNames: [null, null, water]
    portable: false
  # Furniture: seats, weight borne, postures, and recovery of health and mana in percent.
  # Add up the postures: 16 to sit on it, 128 to rest on it and 1024 to sleep on it.
  - id: bench
    name: a wooden bench
    roomLine: A wooden bench stands here.
    description: >-
      A brass plate says: In memory of a good sit down.
    type: furniture
    values: [3, 2000, 144, 120, 120]
    portable: false
  - id: sofa
    name: a sagging sofa
    roomLine: A sagging sofa takes up one wall.
    description: It has swallowed a great many pencils.
    type: furniture
    values: [6, 4000, 1168, 200, 200]
    portable: false
  - id: bed
    name: a white bed
    roomLine: A white bed has been turned down for you.
    description: The corners are tucked in like parcels.
    type: furniture
    values: [2, 2000, 1168, 200, 150]
    portable: false
  # A light's third value is its hours, and -1 is for ever. A game hour lasts a minute.
  - id: candle
    name: a tallow candle
    description: It smells faintly of mutton.
    type: light
    values: [0, 0, 24]
    weight: 2
    cost: 5
  - id: lantern
    name: a tin lantern
    description: It has a little door, so that the flame can have visitors.
    type: light
    values: [0, 0, 200]
    weight: 15
    cost: 40
  # A container: pounds that it holds, two unused values, the heaviest thing it takes, and the percentage of weight felt.
  - id: satchel
    name: a canvas satchel
    description: There is one crumb in the corner, to start you off.
    type: container
    values: [30, 0, 0, 15, 100]
    weight: 10
    cost: 20
  - id: rucksack
    name: a clever rucksack
    description: The straps are so well placed that everything feels half as heavy.
    type: container
    values: [100, 0, 0, 40, 50]
    lid: { state: open }
    weight: 20
    cost: 200
  # A weapon's names are its class and its attack. Its numbers are its dice: this one does 2d4.
  - id: sword
    name: a short sword
    description: It is plain and honest, and you hold the blunt end.
    type: weapon
    wear: [wield]
    values: [0, 2, 4]
    valueNames: [sword, null, null, slash]
    weight: 30
    cost: 60
  - id: dagger
    name: a steel dagger
    description: It is good for adventures and for apples.
    type: weapon
    wear: [wield]
    values: [0, 2, 4]
    valueNames: [dagger, null, null, pierce]
    weight: 10
    cost: 60
  - id: mace
    name: an oak mace
    description: It needs no sharpening and very little explaining.
    type: weapon
    wear: [wield]
    values: [0, 2, 4]
    valueNames: [mace, null, null, pound]
    weight: 40
    cost: 60
  # Nobody below its "level" can buy or use it. A fifth value of 32 makes a weapon two-handed.
  - id: axe
    name: a long axe
    description: It takes both hands and a clear space.
    type: weapon
    wear: [wield]
    values: [0, 2, 6, 0, 32]
    valueNames: [axe, null, null, chop]
    level: 4
    weight: 90
    cost: 300
  - id: broadsword
    name: a broadsword
    description: The smith has signed it, small, near the hilt.
    type: weapon
    wear: [wield]
    values: [0, 3, 4]
    valueNames: [sword, null, null, slash]
    level: 6
    weight: 60
    cost: 600
  # Armour: its worth against piercing, bashing, slashing and magic. "wear" says where it goes.
  - id: jerkin
    name: a leather jerkin
    description: It creaks in a confident way.
    type: armor
    wear: [body]
    values: [4, 4, 4, 1]
    weight: 50
    cost: 60
  - id: cap
    name: a padded cap
    description: It is mostly tea cosy.
    type: armor
    wear: [head]
    values: [3, 3, 3, 0]
    weight: 10
    cost: 30
  - id: boots
    name: a pair of stout boots
    description: They have never met a puddle they could not beat.
    type: armor
    wear: [feet]
    values: [3, 3, 3, 0]
    weight: 25
    cost: 30
  - id: leggings
    name: a pair of quilted leggings
    description: The knees are double thickness, from experience.
    type: armor
    wear: [legs]
    values: [3, 3, 3, 0]
    weight: 25
    cost: 40
  - id: buckler
    name: a round buckler
    description: This small shield doubles as a tray.
    type: armor
    wear: [shield]
    values: [3, 3, 3, 0]
    weight: 30
    cost: 40
  - id: mail
    name: a mail shirt
    description: It was knitted from wire, on very strong needles.
    type: armor
    wear: [body]
    values: [7, 6, 8, 2]
    level: 5
    weight: 140
    cost: 500
  # A potion, pill or scroll: the level of its spells, and then their names.
  - id: red-potion
    name: a red potion
    description: >-
      The label says: For cuts, bumps and goblins.
    type: potion
    values: [10]
    valueNames: [null, cure-serious]
    weight: 3
    cost: 50
  - id: green-potion
    name: a green potion
    description: It cures poison, and tastes as though it caused it.
    type: potion
    values: [15]
    valueNames: [null, cure-poison]
    weight: 3
    cost: 40
  - id: feather-potion
    name: a feather potion
    description: It lets you fly. The bottle is tied to the shelf.
    type: potion
    values: [10]
    valueNames: [null, fly]
    weight: 1
    cost: 120
  - id: lozenge
    name: a peppermint lozenge
    description: Eat it when your legs are tired.
    type: pill
    values: [25]
    valueNames: [null, refresh]
    weight: 1
    cost: 15
  - id: identify-scroll
    name: a scroll of naming
    description: It tells you what a thing really is, however rudely.
    type: scroll
    values: [10]
    valueNames: [null, identify]
    weight: 1
    cost: 60
  - id: armour-scroll
    name: a scroll of guarding
    description: The letters stand shoulder to shoulder.
    type: scroll
    values: [10]
    valueNames: [null, armor, bless]
    weight: 1
    cost: 80
  # A wand or staff: the level of its spell, its charges when full, and its charges now.
  - id: spark-wand
    name: a hazel wand
    description: One end is scorched. Point that end away.
    type: wand
    wear: [hold]
    values: [6, 8, 8]
    valueNames: [null, null, null, magic-missile]
    weight: 3
    cost: 150
  # Whoever carries a boat can cross deep water.
  - id: coracle
    name: a coracle
    description: It is a basket with ambitions.
    keywords: [boat]
    type: boat
    weight: 120
    cost: 100
  - id: rosette
    name: a blue rosette
    description: It says "First Fight". Wren would like to see it.
    type: treasure
    weight: 1
  # "modifiers" change whoever wears it.
  - id: badge
    name: a kettle badge
    description: It shows that you know your way round Kettlewick.
    type: jewelry
    wear: [neck]
    modifiers: [{ stat: hit-points, amount: 10 }, { stat: hitroll, amount: 1 }]
    weight: 1
    cost: 10

creatures:
  # A creature with a level wanders unless it is a "sentinel".
  - id: wren
    name: Wren
    roomLine: Wren, the town guide, is sharing a biscuit with her jackdaw.
    description: She knows every short cut in Kettlewick, and made several of them. Type "talk to wren".
    keywords: [guide, girl, jackdaw]
    sex: female
    level: 10
    flags: [sentinel]
    conversation:
      greeting: Welcome to Kettlewick! Sorry about the cold.
      topics:
        - ask: Please show me round.
          if: { not: { any: [{ quest: tour }, { finished: tour }] } }
          reply: It takes ten minutes. Button here will ride on your shoulder and tell you what to do.
          do:
            - begin: tour
            - tell: >-
                The jackdaw steps across and says: First, what are you? Type "choose" to see the races and classes, or
                "choose class warrior" if in doubt. Then go south and west, to the bakery. If you get lost, type "hint".
          end: true
        - ask: Why is it so cold?
          reply: >-
            Our hot water comes from under Kettle Hill, and three weeks ago it stopped. Miss Sprocket in Pump Street is
            looking for someone to find out why.
    triggers:
      - on: give
        item: rosette
        if: { quest: tour }
        do:
          - tell: >-
              Wren pins the rosette to her hat, and Button hops back beside it. She hands you a kettle badge and 100
              coins, and says: Type "wear badge". Then buy a lantern, try the fields, and go and see Miss Sprocket in
              Pump Street.
          - give: badge
          - coins: 100
          - finish: tour
      - { on: give, refuse: Wren thanks you kindly and hands it back. }
  # "wealth" is about how many coins it has. A shopkeeper needs some to buy with.
  - id: baker
    name: Mr Crumb
    roomLine: Mr Crumb, the baker, is counting currants.
    description: He has been up since three, and is rising still.
    keywords: [baker]
    sex: male
    level: 20
    flags: [sentinel]
    wealth: 1000
  - id: chandler
    name: Mrs Wick
    roomLine: Mrs Wick, the chandler, is trimming a lamp.
    description: She will buy any treasure that you find, and act as if she had seen better.
    keywords: [chandler]
    sex: female
    level: 20
    flags: [sentinel]
    wealth: 10000
  - id: smith
    name: Big Hilda
    roomLine: Big Hilda, the smith, is persuading a piece of iron.
    description: She has arms like bolsters and no eyebrows to speak of.
    keywords: [smith]
    sex: female
    level: 20
    flags: [sentinel]
    wealth: 10000
  - id: armourer
    name: Mr Rivet
    roomLine: Mr Rivet, the armourer, measures you with one eye.
    description: He worries about his customers, and likes them to write.
    keywords: [armourer]
    sex: male
    level: 20
    flags: [sentinel]
    wealth: 10000
  - id: apothecary
    name: Doctor Fennel
    roomLine: Doctor Fennel is holding a bottle well away from her face.
    description: She tries everything herself first. Today her hair is green.
    keywords: [apothecary]
    sex: female
    level: 20
    flags: [sentinel]
    wealth: 5000
  - id: scribe
    name: Mr Blot
    roomLine: Mr Blot, the scribe, is waiting for a spell to dry.
    description: He speaks slowly, having once turned a sneeze into a wardrobe.
    keywords: [scribe]
    sex: male
    level: 20
    flags: [sentinel]
    wealth: 5000
  - id: boatwright
    name: Old Noll
    roomLine: Old Noll, the boatwright, is steaming a plank.
    description: He has built four hundred boats and would not be seen in one.
    keywords: [boatwright]
    sex: male
    level: 20
    flags: [sentinel]
    wealth: 1000
  - id: pet-seller
    name: Miss Tibbs
    roomLine: Miss Tibbs is being climbed by a kitten.
    description: Her cardigan is one part wool to two parts customer.
    sex: female
    level: 20
    flags: [sentinel]
  # Each of these four offers a service because of one flag.
  - id: teacher
    name: Professor Parry
    roomLine: Professor Parry waits to help you practise.
    description: She can hit an inattentive pupil with chalk at forty paces. Type "practise".
    keywords: [teacher]
    sex: female
    level: 30
    flags: [sentinel, practice-teacher]
  - id: coach
    name: Sergeant Bellow
    roomLine: Sergeant Bellow, the trainer, is touching his toes.
    description: He believes in you, at the top of his voice. Type "train".
    keywords: [trainer]
    sex: male
    level: 30
    flags: [sentinel, trainer]
  - id: healer
    name: Sister Comfrey
    roomLine: Sister Comfrey, the healer, is rolling bandages.
    description: She has seen worse, and will tell you about it. Type "heal".
    keywords: [healer]
    sex: female
    level: 30
    flags: [sentinel, healer]
  - id: changer
    name: Mr Farthing
    roomLine: Mr Farthing, the money changer, is polishing a coin.
    description: He can tell a bad penny by the way it turns up. If you find a gem, type "exchange" and its name.
    keywords: [changer]
    sex: male
    level: 20
    flags: [sentinel, money-changer]
    wealth: 10000
  # What a fighter needs. Lower "armour" is better. "stay-area" keeps a wanderer in this file's rooms.
  - id: guard
    name: a town guard
    roomLine: A town guard strolls by, in mittens.
    description: The breastplate is regulation. The scarf is from his mother.
    sex: male
    level: 15
    hitPoints: 2d9+215
    damage: 2d5+11
    armour: [-25, -25, -25, -25]
    alignment: 800
    flags: [stay-area, outdoors-only]
  - id: sweeper
    name: the street sweeper
    roomLine: The street sweeper leans on her broom, watching for litter.
    description: Anything that you drop is hers, and she has furnished a house that way.
    keywords: [janitor]
    sex: female
    level: 5
    hitPoints: 2d4+55
    damage: 2d5+1
    armour: [55, 55, 55, 55]
    flags: [stay-area, outdoors-only]
  - id: scarecrow
    name: a clockwork scarecrow
    roomLine: A clockwork scarecrow puts up its straw fists.
    description: It is wound up every morning to lose, and takes a pride in its work.
    level: 1
    hitPoints: 1d3+8
    damage: 1d2
    hitroll: -4
    armour: [140, 140, 140, 140]
    attack: slap
    flags: [sentinel, no-align]
    wealth: 10
  - id: terrier
    name: a terrier
    roomLine: A terrier is standing by, all four feet ready.
    description: He believes himself to be a much larger dog.
    keywords: [dog]
    race: dog
    level: 1
    hitPoints: 2d4+15
    damage: 1d5
    armour: [87, 87, 87, 87]
    attack: bite
    flags: [sentinel, pet]
  - id: ferret
    name: a ferret
    roomLine: A ferret pours itself round a corner.
    description: She is mostly middle, with trouble at one end.
    level: 3
    hitPoints: 2d4+35
    damage: 1d5+2
    armour: [71, 71, 71, 71]
    attack: bite
    flags: [sentinel, pet]
  - id: mastiff
    name: a mastiff
    roomLine: A mastiff lies here like a dropped sofa.
    description: He is gentle with everyone, unless they are rude to you.
    keywords: [dog]
    race: dog
    level: 7
    hitPoints: 2d9+95
    damage: 2d5+3
    armour: [39, 39, 39, 39]
    attack: bite
    flags: [sentinel, pet]

# Customers pay "buyPercent" of a thing's cost, and get "sellPercent" for the types that the shop "buys".
shops:
  - { keeper: baker, buys: [food, drink], sellPercent: 50 }
  - { keeper: chandler, buys: [light, container, treasure, gem, jewelry], sellPercent: 60 }
  - { keeper: smith, buys: [weapon], sellPercent: 50 }
  - { keeper: armourer, buys: [armor, clothing], sellPercent: 50 }
  - { keeper: apothecary, buys: [potion, pill], buyPercent: 110, sellPercent: 40 }
  - { keeper: scribe, buys: [scroll, wand, staff], buyPercent: 120, sellPercent: 40, opens: 6, closes: 22 }
  - { keeper: boatwright, buys: [boat], sellPercent: 70 }

# Built-in behaviours.
specials:
  - { creature: guard, behaviour: guard }
  - { creature: sweeper, behaviour: janitor }
  - { creature: healer, behaviour: cast-adept }

help:
  - keywords: [kettlewick, town]
    text: >-
      Kettlewick lies south of the inn's porch. Wren, on the inn steps, gives a ten-minute tour that teaches shopping,
      fighting and resting. Nothing in town attacks you. The countryside beyond the south gate suits levels 1 to 4, and
      the Warmworks under Kettle Hill go from level 1 at the top to level 10 at the bottom. Miss Sprocket, in Pump
      Street, has three quests there. Bring friends for the last.
