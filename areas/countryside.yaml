# The country south of the town, for levels 1 to 4: terrain, weather, deep water, a maze and wandering creatures.

name: Kettle Vale
credits: Written for Mudwright
resetMinutes: { empty: 3, occupied: 6 }

hints:
  - steps:
      - The farm, west of the crossroads, has the easiest creatures. Type "consider" and a name before you fight.
      - The Warmworks are due south of the town gate, through the wood and up the hill. "recall" takes you back.

rooms:
  # Outside a city, rooms have weather and are dark at night.
  - id: road
    name: The South Road
    description: >-
      The cobbles give out here and the ruts take over. A great copper pipe runs beside the road, on its way from the
      hill to the town. The gate is north, and a crossroads is south.
    terrain: field
    flags: [no-mob]
    exits: { north: town:gate, south: crossroads }
  - id: crossroads
    name: The Crossroads
    description: >-
      A signpost stands here with its arms out, like someone being measured for a coat. It says: West, the farm, easy.
      East, the lake, damp. South, the wood and the Warmworks, at your own risk. North, tea.
    terrain: field
    exits: { north: road, east: meadow, south: wood-edge, west: farm-lane }
    creatures: [rabbit]
  - id: farm-lane
    name: Farm Lane
    description: >-
      Cow parsley brushes you on both sides, and the mud has been well stirred by hooves. The farmyard is west. To the
      south, an arch has been clipped in a tall yew hedge.
    terrain: field
    exits: { east: crossroads, south: maze-arch, west: farmyard }
    creatures: [rabbit, magpie]
  - id: farmyard
    name: The Farmyard
    description: >-
      Hens hurry about the yard as if they had all left something on the stove. A note on the farmhouse door says: Gone
      to my sister's till it warms up, please discourage the pests. The barn is north.
    terrain: field
    exits: { north: barn, east: farm-lane, south: orchard, west: turnip-field }
    objects: [pump]
    creatures: [cockerel, rat]
  - id: barn
    name: The Barn
    description: >-
      Light falls between the planks in dusty stripes. Every sack has a neat hole in one corner, and a trail of barley
      leading away from it.
    terrain: inside
    flags: [indoors]
    exits: { south: farmyard }
    objects: [hay]
    creatures: [{ creature: rat, count: 2 }]
  - id: turnip-field
    name: The Turnip Field
    description: >-
      The turnips stand in long straight rows, except for those that have got up. The farmer blames a wizard who emptied
      his teapot over the hedge.
    terrain: field
    exits: { east: farmyard, south: pasture }
    creatures: [{ creature: turnip, count: 3 }]
  - id: orchard
    name: The Orchard
    description: >-
      Old pear trees lean on their props like grandfathers at a gate. The long grass is full of windfalls, and the
      windfalls are full of buzzing.
    terrain: field
    exits: { north: farmyard, west: pasture }
    objects: [pear, pear]
    creatures: [{ creature: wasp, count: 2 }]
  - id: pasture
    name: The Pasture
    description: >-
      The grass here has been nibbled as short as a carpet. So have the gate, the hedge and the lower half of a sign
      that begins "Beware of the".
    terrain: field
    exits: { north: turnip-field, east: orchard }
    creatures: [goat, rabbit]
  - id: maze-arch
    name: The Yew Arch
    description: >-
      A notice hangs on the arch: This maze is alive, and rearranges itself when bored. Keep trying different ways, and
      look out for a ladder. If you give up, type "recall". The way in is south.
    terrain: field
    flags: [no-mob]
    exits: { north: farm-lane, south: maze-1 }
  # The "resets" list below shuffles the exits of these four rooms.
  - id: maze-1
    name: In the Maze, by a Stone Frog
    description: >-
      Yew walls rise on every side, too thick to see through. A stone frog sits in the corner, looking as if it knows
      the way and has promised not to say.
    terrain: forest
    exits: { north: maze-arch, south: maze-3, west: maze-2 }
  - id: maze-2
    name: In the Maze, by a Sundial
    description: >-
      A sundial stands here, where the sun has never once reached. Behind you there is a leafy shuffling, which stops
      when you turn round.
    terrain: forest
    exits: { east: maze-1, south: maze-4 }
    creatures: [peacock]
  - id: maze-3
    name: In the Maze, by a Picnic
    description: >-
      Somebody has left a rug, a plate and a very long letter of complaint. A piece of string leads off round the
      corner, and comes back from the other side.
    terrain: forest
    exits: { north: maze-1, west: maze-4 }
    objects: ['town:lemonade']
  - id: maze-4
    name: In the Maze, by a Ladder
    description: >-
      The hedges draw back a little, like people who have lost an argument. A ladder goes up to a wooden platform.
    terrain: forest
    exits: { north: maze-2, east: maze-3, up: lookout }
  - id: lookout
    name: The Middle of the Maze
    description: >-
      From up here the way out is perfectly obvious. You can see the hedges noticing this, and starting to move.
    terrain: field
    flags: [no-mob]
    exits: { down: maze-4 }
    objects: [{ object: prize-box, contains: [clover-ring] }]
  - id: meadow
    name: The Water Meadow
    description: >-
      Buttercups stand up to their chins in wet grass, and each footprint fills as you leave it. A jetty lies east, and
      there is sand to the south.
    terrain: field
    exits: { east: jetty, south: dunes, west: crossroads }
    creatures: [toad, rabbit]
  - id: jetty
    name: The Jetty
    description: >-
      Grey planks run out over Saucer Lake, with a gap wherever you meant to step. The water to the east is deep, and
      you will need a boat from the town's boatyard. North and south it is only up to your knees.
    terrain: field
    exits: { north: reeds, east: lake, south: ford, west: meadow }
  - id: reeds
    name: Among the Reeds
    description: The reeds close over your head and whisper about you. Cold mud takes a friendly grip on each boot.
    terrain: shallow-water
    exits: { south: jetty }
    creatures: [{ creature: toad, count: 2 }]
  # Deep water needs a boat, or flight.
  - id: lake
    name: Saucer Lake
    description: >-
      The water is so still that you seem to be paddling across the sky. Far below, something long turns over. An island
      lies away to the north-east, and the jetty is west.
    terrain: deep-water
    exits: { east: far-lake, south: deeps, west: jetty }
  - id: far-lake
    name: The Far Side of the Lake
    description: >-
      Little waves slap at you here, in a half-hearted way. A willow trails its fingers from an island just to the
      north.
    terrain: deep-water
    exits: { north: island, west: lake }
  - id: deeps
    name: The Pike's Pool
    description: The water turns from green to black. Broken fishing lines hang from an old post, like medals.
    terrain: deep-water
    exits: { north: lake }
    creatures: [pike]
  - id: island
    name: Teaspoon Island
    description: >-
      The island has room for one willow and one secret. Somebody has marked the spot with a large X, and then not
      troubled to bury anything.
    terrain: field
    flags: [no-mob]
    exits: { south: far-lake }
    objects: [{ object: locker, contains: [pearl, oilskin] }]
  - id: ford
    name: The Shallows
    description: Clear water chatters over brown pebbles. Some of the pebbles have claws.
    terrain: shallow-water
    exits: { north: jetty, west: dunes }
    creatures: [crayfish]
  - id: dunes
    name: The Very Small Desert
    description: >-
      This is the smallest desert in the world, and the town is proud of it. It has one dune, and a mirage on Thursdays.
      The meadow is north.
    terrain: desert
    exits: { north: meadow, east: ford }
    creatures: [crayfish]
  - id: wood-edge
    name: The Edge of Tangle Wood
    description: >-
      The road ducks under the first oaks and becomes a path. The copper pipe goes with it, furred with moss. The
      crossroads is north.
    terrain: forest
    exits: { north: crossroads, south: wood }
    creatures: [stoat]
  - id: wood
    name: Tangle Wood
    description: >-
      Branches knit together overhead, and the light comes down green. A twig snaps, and then somebody says "Shh". The
      path runs north and south, and a track leads east.
    terrain: forest
    exits: { north: wood-edge, east: clearing, south: hill-foot }
    creatures: [fox]
  - id: clearing
    name: The Charcoal Burners' Clearing
    description: >-
      A black ring on the ground shows where the charcoal was stacked. It has all been carried off towards the hill, by
      someone with small, flat feet.
    terrain: forest
    exits: { east: wallow, west: wood }
    creatures: [{ creature: scout, carries: ['town:candle'] }]
  - id: wallow
    name: The Wallow
    description: >-
      The ground has been dug over, rolled in and dug over again. The trees are polished smooth to about the height of a
      large, itchy pig.
    terrain: forest
    exits: { west: clearing }
    objects: [truffle]
    creatures: [boar]
  - id: hill-foot
    name: The Foot of Kettle Hill
    description: The trees stop and the heather begins. It is colder at every step south, and the puddles have lids on.
    terrain: hills
    exits: { north: wood, south: hillside }
    creatures: [stoat]
  - id: hillside
    name: The Hillside
    description: >-
      The path zigzags up through frozen bracken. There is a sheepfold to the west and a crag to the east. To the south,
      the pipe disappears into a brick archway.
    terrain: hills
    exits: { north: hill-foot, east: crag, south: archway, west: sheepfold }
  - id: sheepfold
    name: The Sheepfold
    description: >-
      A ring of stone wall keeps off some of the wind. The sheep have gone down to the valley, where they have never
      been so popular.
    terrain: hills
    exits: { east: hillside }
    creatures: [goat]
  - id: crag
    name: The Crag
    description: >-
      You need your hands here as well as your feet. Loose stones rattle away behind you for a worrying length of time.
      The summit is above.
    terrain: mountain
    exits: { west: hillside, up: summit }
    creatures: [scout]
  - id: summit
    name: The Top of Kettle Hill
    description: >-
      A tall chimney sticks out of the very top of the hill. No smoke comes from it, only a slow, cold breath, in and
      out. A kite is caught on a cloud overhead, for anyone who can fly.
    terrain: mountain
    exits: { up: sky, down: crag }
  # Only those who can fly may enter the air.
  - id: sky
    name: Above the Hill
    description: >-
      The whole vale lies below you like a tea tray, with the lake for a saucer. A passing lark gives you a hard look.
    terrain: air
    flags: [no-mob]
    exits: { down: summit }
    objects: [kite]
  - id: archway
    name: The Gate of the Warmworks
    description: >-
      Over a brick arch are carved the words A Warm Town Is A Kind Town. Underneath, someone has chalked: Goblins Only.
      Iron stairs go down into the dark, so you will want a light.
    terrain: hills
    flags: [no-mob]
    exits: { north: hillside, down: warmworks:hall }

objects:
  - id: pump
    name: a farm pump
    roomLine: A farm pump stands in the corner.
    description: It gives a cough, and then water.
    type: fountain
    valueNames: [null, null, water]
    portable: false
  - id: hay
    name: a heap of hay
    roomLine: A heap of hay looks very comfortable.
    description: There is said to be a needle in it.
    type: furniture
    values: [4, 4000, 1168, 150, 150]
    portable: false
  - id: pear
    name: a yellow pear
    roomLine: A yellow pear lies in the grass.
    description: It has been ripe for about a minute. Be quick.
    type: food
    values: [4, 8]
    weight: 3
    cost: 2
  - id: truffle
    name: a truffle
    roomLine: A knobbly truffle pokes out of the mud.
    description: It looks like coal and sells like gold.
    type: food
    values: [2, 4]
    weight: 1
    cost: 120
  - id: spoon
    name: a silver spoon
    description: It has the town hall's crest on it. The chandler would buy it.
    type: treasure
    weight: 1
    cost: 60
  - id: prize-box
    name: a painted box
    roomLine: A painted box is nailed to the rail.
    description: >-
      The lid says: Well done. One each.
    lid: { state: closed }
    portable: false
  - id: clover-ring
    name: a clover ring
    description: It has four leaves, and things go slightly better near it.
    type: jewelry
    wear: [finger]
    modifiers: [{ stat: hitroll, amount: 1 }, { stat: saves, amount: -1 }]
    weight: 1
    cost: 120
  - id: locker
    name: a boat's locker
    roomLine: A boat's locker sits on the X.
    description: It is crusted with snails.
    lid: { state: closed }
    portable: false
  - id: pearl
    name: a lake pearl
    description: It is the size of a pea and the colour of morning.
    type: gem
    weight: 1
    cost: 200
  - id: oilskin
    name: an oilskin cape
    description: Rain, claws and remarks all slide off it.
    type: armor
    wear: [about]
    values: [3, 3, 3, 2]
    level: 2
    weight: 20
    cost: 120
  - id: kite
    name: a runaway kite
    roomLine: A runaway kite bobs here.
    description: It has tasted freedom, but will float along beside you if you wear it.
    type: treasure
    wear: [float]
    modifiers: [{ stat: movement, amount: 30 }, { stat: dexterity, amount: 1 }]
    weight: 2
    cost: 200

creatures:
  # A "wimpy" creature runs away when it is losing. A "race" brings a body and some talents with it.
  - id: rabbit
    name: a bold rabbit
    roomLine: A bold rabbit is eating something that is not his.
    description: He has been through every garden in the vale, and regrets nothing.
    race: rabbit
    level: 1
    hitPoints: 2d4+7
    damage: 1d3
    armour: [100, 100, 100, 100]
    attack: scratch
    flags: [stay-area, wimpy]
  - id: rat
    name: a barn rat
    roomLine: A barn rat sits up and stares at you.
    description: It is fat with other people's barley.
    level: 1
    hitPoints: 2d4+15
    damage: 1d5
    armour: [87, 87, 87, 87]
    attack: bite
    flags: [stay-area]
    wealth: 8
  - id: turnip
    name: a walking turnip
    roomLine: A walking turnip stumps along the row.
    description: It has no face, yet it is clearly cross.
    level: 1
    hitPoints: 2d4+15
    damage: 1d5
    armour: [87, 87, 87, 87]
    attack: thwack
    flags: [sentinel, no-align]
    wealth: 8
  - id: toad
    name: a warty toad
    roomLine: A warty toad blocks the way, swelling.
    description: It is the size of a footstool and less obliging.
    level: 1
    hitPoints: 2d4+15
    damage: 1d5
    armour: [87, 87, 87, 87]
    attack: slime
    flags: [stay-area]
  # A "scavenger" picks up what is left lying about.
  - id: magpie
    name: a thieving magpie
    roomLine: A thieving magpie is looking for something shiny.
    description: She has one eye on your buttons.
    level: 2
    hitPoints: 2d4+25
    damage: 1d5+1
    armour: [79, 79, 79, 79]
    attack: peck
    flags: [stay-area, scavenger, wimpy]
    wealth: 40
  - id: cockerel
    name: a furious cockerel
    roomLine: A furious cockerel struts up and down.
    description: He makes the sun rise every day, and nobody thanks him.
    sex: male
    level: 2
    hitPoints: 2d4+25
    damage: 1d5+1
    armour: [79, 79, 79, 79]
    attack: peck
    flags: [stay-area]
  # "assist-vnum" makes it join in when another of its own kind is attacked.
  - id: wasp
    name: a giant wasp
    roomLine: A giant wasp zigzags over the windfalls.
    description: It has had too many pears, and wants to make something of it.
    level: 2
    hitPoints: 2d4+25
    damage: 1d5+1
    armour: [79, 79, 79, 79]
    attack: sting
    affects: [flying]
    offence: [assist-vnum]
    flags: [sentinel]
  - id: stoat
    name: a stoat
    roomLine: A stoat ripples through the grass.
    description: It is brown on top, white beneath and wicked throughout.
    level: 2
    hitPoints: 2d4+25
    damage: 1d5+1
    armour: [79, 79, 79, 79]
    attack: bite
    flags: [stay-area]
  - id: crayfish
    name: a giant crayfish
    roomLine: A giant crayfish clacks its claws.
    description: It goes everywhere backwards, so as to keep glaring.
    level: 2
    hitPoints: 2d4+25
    damage: 1d5+1
    armour: [79, 79, 79, 79]
    attack: claw
    flags: [sentinel]
    wealth: 20
  - id: goat
    name: a bad-tempered goat
    roomLine: A bad-tempered goat lowers his horns.
    description: Part of a warning sign hangs from his mouth.
    sex: male
    level: 3
    hitPoints: 2d4+35
    damage: 1d5+2
    armour: [71, 71, 71, 71]
    attack: charge
    offence: [bash]
    flags: [stay-area]
  - id: fox
    name: a sly fox
    roomLine: A sly fox is pretending to be on a walk.
    description: There is a feather on her chin. She cannot think how it got there.
    race: fox
    sex: female
    level: 3
    hitPoints: 2d4+35
    damage: 1d5+2
    armour: [71, 71, 71, 71]
    attack: bite
    flags: [stay-area]
    wealth: 30
  - id: peacock
    name: a hedge peacock
    roomLine: A peacock clipped out of yew rustles its tail.
    description: It has grown out a little, and so has its temper.
    level: 3
    hitPoints: 2d4+35
    damage: 1d5+2
    armour: [71, 71, 71, 71]
    attack: peck
    vulnerable: [fire]
    flags: [sentinel, no-align]
    wealth: 40
  - id: scout
    name: a goblin scout
    roomLine: A goblin scout is hiding behind something too small.
    description: He wears three scarves, and his teeth are chattering.
    race: goblin
    sex: male
    level: 3
    hitPoints: 2d4+35
    damage: 1d5+2
    armour: [71, 71, 71, 71]
    alignment: -300
    attack: punch
    flags: [stay-area]
    wealth: 50
  - id: pike
    name: an old pike
    roomLine: An old pike hangs in the water, grinning.
    description: He is the one that got away, and he is every bit as big as they said.
    level: 4
    hitPoints: 2d4+45
    damage: 1d5+3
    armour: [63, 63, 63, 63]
    attack: bite
    affects: [swim]
    flags: [sentinel]
    wealth: 80
  - id: boar
    name: a wild boar
    roomLine: A wild boar looks up, with mud on its tusks.
    description: It is built like a chest of drawers and steers like one.
    level: 4
    hitPoints: 2d4+45
    damage: 1d5+3
    armour: [63, 63, 63, 63]
    attack: charge
    offence: [bash]
    flags: [sentinel]

resets:
  # The long way to place a creature and hand it something.
  - { kind: creature, creature: magpie, room: wood-edge }
  - { kind: give, object: spoon }
  # Each reset shuffles the first four directions (north, east, south, west) and leaves up and down alone.
  - { kind: shuffle, room: maze-1, directions: 4 }
  - { kind: shuffle, room: maze-2, directions: 4 }
  - { kind: shuffle, room: maze-3, directions: 4 }
  - { kind: shuffle, room: maze-4, directions: 4 }
