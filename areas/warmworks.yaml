# The dungeon under Kettle Hill, for levels 1 to 10: four floors, three quests and a dragon that needs a group.

name: The Warmworks
credits: Written for Mudwright
resetMinutes: { empty: 3, occupied: 10 }

# Each quest ends by bringing something, so each player makes their own progress in a shared dungeon.
quests:
  - id: logbook
    name: The stoker's logbook
    notes:
      - text: >-
          Miss Sprocket wants the logbook from the office on the first floor of the Warmworks, due south of the town. It
          suits level 3.
  - id: wheel
    name: The missing wheel
    notes:
      - text: >-
          The goblins shut off the water and took the wheel of the main valve. Get it from their chief on the second
          floor, and carry it to the valve on the third. It suits level 6.
  - id: ember
    name: The everlasting ember
    notes:
      - text: >-
          The dragon Old Rime has taken the boiler's ember to her nest on the fourth floor. Bring a coal from it to Miss
          Sprocket. Go at level 10, with two friends.

hints:
  - if: { finished: ember }
    steps: [The town is warm again. Somebody else may be glad of your help with the dragon.]
  - if: { any: [{ has: logbook, quest: logbook }, { has: coal }] }
    steps: [Give it to Miss Sprocket. From the town's south gate she is north and then east.]
  - if: { quest: ember }
    steps:
      - Old Rime has the key to her own nest. One hero is not enough, so "follow" a friend and have them "group" you.
      - From the foot of the ice stair, go south three times. Fire hurts her most.
  - if: { quest: wheel, has: wheel }
    steps: ["Go down from the goblins' lift, then south twice, to the main valve."]
  - if: { quest: wheel }
    steps:
      - The chief is behind a locked door on the second floor. Pick the lock, or see what the cook carries.
      - From the foot of the stairs, the kitchen is south and west. The chief is south, south, east and south.
  - if: { quest: logbook }
    steps:
      - The office is locked, but the stoker kept a spare key with his coat.
      - Open the locker west of the entrance hall. The office is two steps south of the hall and one east.
  - steps: ['Miss Sprocket, in Pump Street in the town, knows what needs doing here.']

rooms:
  # The first floor, for levels 1 to 3. A "dark" room shows nothing without a light.
  - id: hall
    name: The Entrance Hall
    description: >-
      A little daylight follows you down the stairs and lies on the tiles. A board says: Days Without A Goblin, and then
      a nought. The cloakroom is west, the lamp room is east, and a dark passage leads south.
    terrain: inside
    flags: [safe, no-mob, indoors]
    exits: { east: lamp-room, south: passage, west: cloakroom, up: countryside:archway }
  - id: cloakroom
    name: The Cloakroom
    description: >-
      Rows of pegs hold rows of overalls, mostly holes. One locker still has a name on it: A. Clinker, Stoker.
    terrain: inside
    flags: [indoors]
    exits: { east: hall }
    objects: [{ object: locker, contains: [office-key, gloves] }]
    creatures: [moth]
  - id: lamp-room
    name: The Lamp Room
    description: >-
      There are shelves here for a hundred lamps, and a hundred clean rings in the dust. Whoever took them has left a
      thank-you note, spelled three ways.
    terrain: inside
    flags: [indoors]
    exits: { west: hall }
    objects: ['town:candle']
    creatures: [moth]
  - id: passage
    name: The Pipe Passage
    description: >-
      Pipes run along both walls and the ceiling, so that it is like walking through a trumpet. They ought to be too hot
      to touch. There are openings on every side.
    terrain: inside
    flags: [dark, indoors]
    exits: { north: hall, east: canteen, south: gauges, west: coal-hole }
    creatures: [beetle]
  - id: coal-hole
    name: The Coal Hole
    description: >-
      Your light makes very little impression here. The walls are black, the floor is black, and some of the black is
      giggling.
    terrain: inside
    flags: [dark, indoors]
    exits: { east: passage, south: chute }
    creatures: [{ creature: sootling, count: 2 }]
  - id: chute
    name: The Foot of the Chute
    description: >-
      A steel slide comes down from a hatch that rusted shut long ago. It has been kept beautifully polished by small
      bottoms.
    terrain: inside
    flags: [dark, indoors]
    exits: { north: coal-hole }
    objects: [small-coins]
    creatures: [sootling]
  - id: canteen
    name: The Canteen
    description: >-
      Long tables are laid for a dinner that nobody came to. The menu says Hotpot, and the first three letters have been
      crossed out.
    terrain: inside
    flags: [dark, indoors]
    exits: { west: passage }
    objects: ['town:pie']
    creatures: [{ creature: beetle, count: 2 }]
  # A thief can "pick" a lock unless it is "pickproof". Write a door in both of its rooms.
  - id: gauges
    name: The Hall of Gauges
    description: >-
      Brass dials stare from the walls like a school of surprised fish. All of them point to Oh Dear. The office door is
      east, and the passage goes on south.
    terrain: inside
    flags: [dark, indoors]
    exits: { north: passage, east: { to: office, door: door, state: locked, key: office-key }, south: stairhead }
    creatures: [lookout]
  - id: office
    name: The Stoker's Office
    description: >-
      A chair lies on its back, and a mug of cocoa has frozen in the act of spilling. Somebody left here in a hurry, or
      was helped to.
    terrain: inside
    flags: [dark, no-mob, indoors]
    exits: { west: { to: gauges, door: door, state: locked, key: office-key } }
    objects: [{ object: desk, contains: ['town:red-potion'] }]
    triggers:
      # "give" makes a copy for each player, so nobody waits for a reset.
      - on: enter
        if: { quest: logbook, not: { has: logbook } }
        do:
          - tell: You find the logbook under the chair, and tuck it away for Miss Sprocket.
          - give: logbook
  - id: stairhead
    name: The Head of the Stairs
    description: >-
      An iron stair winds down towards a smell of boiled socks. A chalk notice says: Keep Out, We Are Level 4 At Least.
    terrain: inside
    flags: [dark, indoors]
    exits: { north: gauges, down: landing }
    creatures: [{ creature: lookout, wears: { head: colander } }]
  # The second floor, for levels 4 to 6.
  - id: landing
    name: The Foot of the Stairs
    description: >-
      Stolen lamps hang everywhere, ninety-nine more than are needed. A doormat says Go Away, but it has been put down
      neatly. The goblins' camp is south.
    terrain: inside
    flags: [no-mob, indoors]
    exits: { south: camp, up: stairhead }
  - id: camp
    name: The Goblin Camp
    description: >-
      Tents made of overalls are pitched among the pipes. They are huddled round a picture of a fire. The kitchen is
      west, and snoring comes from the east.
    terrain: inside
    flags: [indoors]
    exits: { north: landing, east: dormitory, south: gallery, west: kitchen }
    creatures: [{ creature: goblin, count: 2 }]
  - id: kitchen
    name: The Goblin Kitchen
    description: >-
      A cauldron hangs over one candle, and should boil by spring. The recipe pinned above it begins: First, take off
      your sock.
    terrain: inside
    flags: [indoors]
    exits: { east: camp, west: larder }
    creatures: [{ creature: cook, carries: [chief-key], wears: { wield: ladle } }]
  - id: larder
    name: The Larder
    description: >-
      The shelves hold pickled things, and things that were too quick to pickle. Thick webs hang in the corners, with
      the cook's hat in one.
    terrain: inside
    flags: [dark, indoors]
    exits: { east: kitchen }
    objects: [old-cheese]
    creatures: [spider]
  - id: dormitory
    name: The Dormitory
    description: >-
      There are twenty hammocks here, and everybody sleeps in the same one for warmth. A small gap leads east.
    terrain: inside
    flags: [dark, indoors]
    exits: { east: loot-room, west: camp }
    creatures: [goblin, pickpocket]
  - id: loot-room
    name: The Room of Borrowed Things
    description: >-
      Here is every hot-water bottle, bedsock and tea cosy that has gone missing in the vale. Each has a label,
      promising to give it back afterwards.
    terrain: inside
    flags: [dark, indoors]
    exits: { west: dormitory }
    objects: [{ object: strongbox, contains: [bracer, big-coins] }]
  - id: gallery
    name: The Long Gallery
    description: >-
      Goblin drawings cover the wall. They show goblins at home in a deep cave, then a large white shape waking up, then
      goblins running upstairs. The lift is south.
    terrain: inside
    flags: [dark, indoors]
    exits: { north: camp, east: anteroom, south: lift, west: shrine }
    creatures: [bruiser]
  - id: shrine
    name: The Weather Corner
    description: >-
      Seaweed, fir cones and a stuffed frog hang from strings. The goblins come here to ask for summer, and have lately
      begun to shout.
    terrain: inside
    flags: [indoors]
    exits: { east: gallery }
    creatures: [{ creature: shaman, carries: [mending-staff] }]
  - id: anteroom
    name: The Waiting Room
    description: >-
      A row of upturned buckets faces a door to the south. Its sign says: The Chief Is In, But Would Rather Not Be.
    terrain: inside
    flags: [indoors]
    exits: { south: { to: throne, door: door, state: locked, key: chief-key }, west: gallery }
  - id: throne
    name: The Chief's Room
    description: >-
      A throne has been built out of radiators, none of them on. Frost is creeping up through the floor, and somebody
      has been trying to sweep it back.
    terrain: inside
    flags: [no-mob, indoors]
    exits: { north: { to: anteroom, door: door, state: locked, key: chief-key } }
    creatures: [{ creature: chief, carries: [wheel], wears: { wield: cutlass } }]
  - id: lift
    name: The Goblins' Lift
    description: >-
      The lift is a bathtub on a rope, and there is a ladder beside it for those who have looked at the rope. Both go
      down. A chalk notice says: Level 6, And We Mean It.
    terrain: inside
    flags: [dark, no-mob, indoors]
    exits: { north: gallery, down: lift-foot }
  # The third floor, for levels 6 to 8.
  - id: lift-foot
    name: The Bottom of the Lift
    description: >-
      Your breath hangs in front of you like a sheep. Huge machines stand to the south, each with a beard of icicles.
    terrain: inside
    flags: [dark, no-mob, indoors]
    exits: { south: engines, up: lift }
  - id: engines
    name: The Engine Hall
    description: >-
      Pistons as tall as trees have stopped in the middle of a stride. Something is still ticking among them, and it is
      coming closer. The main valve is south.
    terrain: inside
    flags: [dark, indoors]
    exits: { north: lift-foot, east: repair-shop, south: valve, west: cistern }
    creatures: [automaton]
  - id: cistern
    name: The Cistern
    description: >-
      Brick pillars march away through black water. Every drip is repeated six times, and then once more by something
      else.
    terrain: shallow-water
    flags: [dark, indoors]
    exits: { east: engines, west: sluice }
    creatures: [eel]
  - id: sluice
    name: The Sluice
    description: >-
      All that the town has ever lost down a plughole ends up against this grating. There is a whole reef of soap.
    terrain: shallow-water
    flags: [dark, indoors]
    exits: { east: cistern }
    objects: [waders]
    creatures: [eel]
  - id: repair-shop
    name: The Repair Shop
    description: >-
      Spare arms and legs hang on hooks, all made of brass. With nobody to mend, the machines have been mending each
      other, and getting ideas.
    terrain: inside
    flags: [dark, indoors]
    exits: { east: stores, west: engines }
    creatures: [{ creature: automaton, wears: { shield: boiler-lid } }]
  - id: stores
    name: The Stores
    description: >-
      Ten thousand little drawers line the walls, each with one kind of screw. A notice says that nothing may be taken
      without a form, and that the forms have been taken.
    terrain: inside
    flags: [dark, indoors]
    exits: { west: repair-shop }
    objects: [{ object: toolbox, contains: [poker, 'town:red-potion'] }]
    creatures: [{ creature: storeman, carries: [tiny-key] }]
  - id: valve
    name: The Main Valve
    description: >-
      The greatest pipe of all passes through this room, with a square peg on top for a wheel. Somebody is humming in a
      cupboard to the west. The boiler is south.
    terrain: inside
    flags: [dark, no-mob, indoors]
    exits: { north: engines, south: boiler, west: cupboard }
    triggers:
      # A quest can end by being somewhere with something.
      - on: enter
        if: { quest: wheel, has: wheel }
        do:
          - take: wheel
          - tell: >-
              You fit the wheel and heave. Water thunders away towards the town, but it is as cold as ever. An old man
              puts his head out of the cupboard. "That's half the job! The goblins only shut it to stop the pipes
              bursting. Old Rime the dragon has taken our ember to warm her feet. One coal from it would do. Have my
              belt and my wages, and don't go alone."
          - give: belt
          - coins: 400
          - finish: wheel
          - begin: ember
  - id: cupboard
    name: The Stoker's Cupboard
    description: >-
      Mr Clinker has been hiding here for three weeks, and has put up shelves. It is lined with pipe lagging and really
      very snug. Nothing can get at you, so it is a good place to sleep.
    terrain: inside
    flags: [safe, no-mob, indoors]
    exits: { east: valve }
    healRate: 200
    manaRate: 200
    objects: ['town:bed', tap]
    creatures: [clinker]
  - id: boiler
    name: The Great Boiler
    description: >-
      The boiler is as big as a church, and its door has been peeled open like a tin of sardines. There is nothing
      inside but a round, clean patch. Enormous footprints lead east.
    terrain: inside
    flags: [dark, indoors]
    exits: { north: valve, east: crack }
    creatures: [sprite]
  - id: crack
    name: The Broken Wall
    description: >-
      The bricks have been pushed in from the other side. Beyond them, a stair of ice goes down. There is no chalk
      notice here, only the chalk.
    terrain: inside
    flags: [dark, no-mob, indoors]
    exits: { west: boiler, down: ice-stair }
  # The fourth floor, for levels 8 to 10. "recall" does not work in a "no-recall" room.
  - id: ice-stair
    name: The Foot of the Ice Stair
    description: >-
      Your light goes into the walls and comes back blue. The air moves slowly north, then slowly south. It takes you a
      moment to realise that it is being breathed.
    terrain: inside
    flags: [dark, no-mob, indoors]
    exits: { south: icicles, up: crack }
  - id: icicles
    name: The Icicle Forest
    description: >-
      Icicles reach from roof to floor, and chime as you squeeze between them. Paw prints go west. The big footprints go
      south.
    terrain: inside
    flags: [dark, indoors]
    exits: { north: ice-stair, east: mirrors, south: threshold, west: den }
    creatures: [wolf]
  - id: den
    name: The Wolves' Den
    description: >-
      White hair lies in drifts about this low cave. The wolves have been chewing a snow shovel, to keep their hand in.
    terrain: inside
    flags: [dark, indoors]
    exits: { east: icicles, south: waterfall }
    creatures: [{ creature: wolf, count: 2 }]
  - id: waterfall
    name: The Frozen Waterfall
    description: >-
      A river has been stopped here halfway down a cliff. One salmon hangs in the middle of it, looking as though it had
      nearly thought of something.
    terrain: inside
    flags: [dark, indoors]
    exits: { north: den }
    creatures: [{ creature: troll, wears: { about: fleece } }]
  - id: mirrors
    name: The Hall of Mirrors
    description: Sheets of ice show you tall, wide and upside down. One of your reflections has found a warmer coat.
    terrain: inside
    flags: [dark, indoors]
    exits: { south: grotto, west: icicles }
    creatures: [sprite]
  - id: grotto
    name: The Snow Grotto
    description: >-
      It is snowing here, indoors, out of a small private cloud. Every flake is being checked to make sure that it is
      different.
    terrain: inside
    flags: [dark, indoors]
    exits: { north: mirrors }
    creatures: [{ creature: witch, wears: { left-finger: frost-ring } }]
  - id: threshold
    name: The Last Warm Spot
    description: >-
      A thread of warm air has melted a hollow here, just big enough for a few friends to make a plan. To the south is a
      cavern, and a sound like a glacier clearing its throat.
    terrain: inside
    flags: [safe, no-mob, indoors]
    exits: { north: icicles, south: lair }
    creatures: [knight]
  - id: lair
    name: Old Rime's Cavern
    description: >-
      The roof is lost in glittering mist, and the floor is scored by claws as long as oars. An orange glow comes
      through a gate of ice to the south. The way out is north, and it is worth remembering.
    terrain: inside
    flags: [no-mob, no-recall, indoors]
    exits:
      north: threshold
      south: { to: nest, door: gate, state: locked, key: ice-key, flags: [pickproof, no-pass] }
    creatures: [{ creature: rime, carries: [ice-key, scale-coat, thaw, diamond] }]
  - id: nest
    name: The Nest
    description: >-
      Every blanket from miles around has been trodden into a ring. In the middle glows the everlasting ember, as big as
      a pumpkin. You can feel your ears again.
    terrain: inside
    flags: [no-mob, indoors]
    exits: { north: { to: lair, door: gate, state: locked, key: ice-key, flags: [pickproof, no-pass] } }
    objects: [steam-door, hoard]
    triggers:
      - on: enter
        if: { quest: ember, not: { has: coal } }
        do:
          - tell: >-
              You chip one coal from the ember, and leave the rest. Even a dragon should have warm feet. Type "enter
              steam" for a quick way back to Miss Sprocket.
          - give: coal

objects:
  - id: locker
    name: a dented locker
    roomLine: A dented locker stands among the pegs.
    description: It is not locked. Type "open locker", then "look in locker".
    lid: { state: closed }
    portable: false
  - id: desk
    name: a roll-top desk
    roomLine: A roll-top desk stands against the wall.
    description: The drawer is marked First Aid and Biscuits.
    lid: { state: closed }
    portable: false
  # A lid locks as a door does.
  - id: strongbox
    name: a strongbox
    roomLine: A strongbox sits under the bedsocks.
    description: The chief's key would fit it, and so would a thief's hairpin.
    keywords: [box]
    lid: { state: locked, key: chief-key }
    portable: false
  - id: toolbox
    name: a red toolbox
    roomLine: A red toolbox is bolted to the counter.
    description: The storeman has the key, unless you can pick the lock.
    keywords: [box]
    lid: { state: locked, key: tiny-key }
    portable: false
  - id: office-key
    name: an office key
    description: >-
      Its tag says: Spare. Do not keep in locker.
    type: key
    weight: 1
  - id: chief-key
    name: a greasy key
    description: It has been used to stir something.
    type: key
    weight: 1
  - id: tiny-key
    name: a tiny key
    description: It has its own stock number.
    type: key
    weight: 1
  # "melt-drop" makes it vanish if it is dropped.
  - id: ice-key
    name: a key of ice
    description: It sticks to your fingers.
    type: key
    flags: [melt-drop]
    weight: 2
  - id: logbook
    name: the stoker's logbook
    description: >-
      The last page says: Goblins coming up from below, all in a fright. They are taking the wheel off the main valve.
      Am going down to have a word.
    keywords: [book, log]
    weight: 10
  - id: wheel
    name: the valve wheel
    description: It is red and heavy, and has lately been worn as a crown. It belongs on the third floor.
    weight: 40
  - id: coal
    name: an everlasting coal
    description: It is as warm as a new loaf, and always will be.
    flags: [glow]
    weight: 2
  - id: tap
    name: a brass tap
    roomLine: A brass tap drips into a mug.
    description: Mr Clinker plumbed it in himself.
    type: fountain
    valueNames: [null, null, water]
    portable: false
  # Money goes into the purse of whoever takes it.
  - id: small-coins
    name: a few sooty coins
    roomLine: A few sooty coins lie here.
    description: They have fallen out of pockets on the way down.
    type: money
    values: [35]
  - id: big-coins
    name: a sock full of coins
    description: The sock is best left behind.
    type: money
    values: [250]
  - id: hoard
    name: a heap of cold coins
    roomLine: A heap of cold coins spills from the blankets.
    description: They have been slept on, and are slightly bent.
    type: money
    values: [1500]
  # A fourth value of 1 makes food poisonous.
  - id: old-cheese
    name: a green cheese
    roomLine: A green cheese is edging along the shelf.
    description: It was not green to begin with. It would be a mistake to eat it.
    type: food
    values: [4, 4, 0, 1]
    weight: 5
  - id: gloves
    name: a pair of stoker's gloves
    description: They keep the shape of a shovel.
    type: armor
    wear: [hands]
    values: [3, 3, 3, 1]
    weight: 8
    cost: 60
  - id: colander
    name: a colander
    description: As a helmet it is well ventilated.
    type: armor
    wear: [head]
    values: [4, 5, 5, 1]
    level: 2
    weight: 10
    cost: 90
  - id: ladle
    name: an iron ladle
    description: It has ended many complaints about the soup.
    type: weapon
    wear: [wield]
    values: [0, 2, 5]
    valueNames: [mace, null, null, pound]
    level: 4
    weight: 40
    cost: 220
  - id: cutlass
    name: a notched cutlass
    description: Each notch is a tin that it has opened.
    keywords: [sword]
    type: weapon
    wear: [wield]
    values: [0, 2, 7]
    valueNames: [sword, null, null, slice]
    modifiers: [{ stat: hitroll, amount: 1 }]
    level: 5
    weight: 45
    cost: 500
  - id: bracer
    name: a copper bracer
    description: It was a piece of pipe, and makes your arm feel like a piston.
    type: armor
    wear: [wrist]
    values: [3, 3, 3, 1]
    modifiers: [{ stat: damroll, amount: 1 }]
    level: 4
    weight: 8
    cost: 300
  - id: mending-staff
    name: a knobbly staff
    description: Hold it and "brandish" it, and your friends' bruises fade.
    type: staff
    wear: [hold]
    values: [10, 5, 5]
    valueNames: [null, null, null, cure-light]
    level: 4
    weight: 30
    cost: 350
  - id: belt
    name: the stoker's belt
    description: It has held up Mr Clinker through thick and thin.
    type: armor
    wear: [waist]
    values: [5, 5, 5, 2]
    modifiers: [{ stat: strength, amount: 1 }]
    level: 4
    weight: 10
    cost: 400
  - id: waders
    name: a pair of eelskin waders
    roomLine: A pair of waders is caught in the grating.
    description: They wriggle a little, and so do you when anything swings at you.
    type: armor
    wear: [legs]
    values: [6, 6, 6, 2]
    modifiers: [{ stat: dexterity, amount: 1 }]
    level: 6
    weight: 30
    cost: 450
  - id: boiler-lid
    name: a boiler-plate shield
    description: >-
      It is stamped: Tested to Bursting.
    type: armor
    wear: [shield]
    values: [7, 7, 7, 3]
    level: 6
    weight: 80
    cost: 500
  # A weapon's fifth value adds up its powers: 1 flaming, 2 frost, 8 sharp, 64 shocking.
  - id: poker
    name: a red-hot poker
    description: It has been in the ember so often that it has never cooled.
    type: weapon
    wear: [wield]
    values: [0, 3, 5, 0, 1]
    valueNames: [dagger, null, null, flame]
    flags: [glow, magic]
    level: 7
    weight: 30
    cost: 900
  # "grants" lends the wearer a flag.
  - id: fleece
    name: a troll's fleece
    description: No cold can get through it, and very little of the smell can get out.
    type: armor
    wear: [about]
    values: [6, 6, 6, 3]
    modifiers: [{ stat: none, amount: 0, grants: { set: resist, flags: [cold] } }]
    level: 8
    weight: 50
    cost: 800
  - id: frost-ring
    name: a snowflake ring
    description: There is no other like it, naturally.
    type: jewelry
    wear: [finger]
    modifiers: [{ stat: mana, amount: 30 }, { stat: intelligence, amount: 1 }]
    level: 8
    weight: 1
    cost: 800
  - id: scale-coat
    name: a coat of white scales
    description: Old Rime sheds them every spring, and never throws anything away.
    type: armor
    wear: [body]
    values: [10, 10, 10, 6]
    modifiers: [{ stat: hit-points, amount: 15 }]
    level: 10
    weight: 90
    cost: 2000
  - id: thaw
    name: the sword Thaw
    description: The dragon has been using it as a toothpick. It drips, even in a frost.
    type: weapon
    wear: [wield]
    values: [0, 3, 6, 0, 8]
    valueNames: [sword, null, null, slice]
    modifiers: [{ stat: hitroll, amount: 2 }, { stat: damroll, amount: 2 }]
    flags: [magic]
    level: 10
    weight: 50
    cost: 2500
  - id: diamond
    name: a frost diamond
    description: It keeps milk fresh at ten paces.
    type: gem
    weight: 1
    cost: 1500
  - id: head-lamp
    name: an engineer's lamp
    description: Miss Sprocket built it, so it never goes out.
    type: light
    values: [0, 0, -1]
    weight: 8
    cost: 200
  - id: medal
    name: the Order of the Kettle
    description: It is the town's highest honour, and whistles when you are pleased.
    keywords: [medal]
    type: jewelry
    wear: [neck]
    modifiers: [{ stat: hit-points, amount: 20 }, { stat: damroll, amount: 2 }]
    level: 8
    weight: 2
    cost: 1000
  # A portal's fourth value is the room that it leads to.
  - id: steam-door
    name: a door of steam
    roomLine: A door of steam stands where the warmth meets the ice.
    description: Through it you can see dials, and four cups of tea. Type "enter steam".
    keywords: [portal]
    type: portal
    valueNames: [null, null, null, 'town:workshop']
    portable: false

creatures:
  # She is placed by town.yaml.
  - id: sprocket
    name: Miss Sprocket
    roomLine: Miss Sprocket, the town engineer, is tapping a dial.
    description: She has a spanner in her hair, and has been looking for it since Tuesday.
    keywords: [engineer]
    sex: female
    level: 20
    flags: [sentinel]
    conversation:
      greeting:
        - { if: { finished: ember }, text: Listen to those pipes! I have had three baths today. }
        - { if: { quest: ember }, text: 'Water at last, but stone cold. Bring me a coal from that ember.' }
        - { if: { quest: wheel }, text: The goblin chief will have that wheel. Carry it down to the main valve. }
        - { if: { quest: logbook }, text: 'When you have the logbook, give it to me.' }
        - text: Three weeks with no hot water, and not a word from my stoker.
      topics:
        - ask: Can I help?
          if: { not: { any: [{ quest: logbook }, { finished: logbook }] } }
          reply: >-
            Bless you. Mr Clinker writes everything down, so fetch me the logbook from his office. Reach level 3 in the
            fields first, and take a light.
          do: [begin: logbook]
        - ask: Where are the Warmworks?
          reply: Out of the gate and due south, through the wood and up the hill. Follow the pipe.
    triggers:
      - on: give
        item: logbook
        if: { quest: logbook }
        do:
          - tell: >-
              Miss Sprocket reads the last page twice. "Goblins have taken the wheel off my main valve! But what
              frightened them? Get it back from their chief, carry it down to the third floor, and look out for Mr
              Clinker." She gives you her own lamp and 200 coins.
          - give: head-lamp
          - coins: 200
          - finish: logbook
          - begin: wheel
      - on: give
        item: coal
        if: { quest: ember }
        do:
          - tell: >-
              Miss Sprocket pops the coal into a tube, and it rattles away to the boiler. One by one, the needles stand
              up. Every pipe in Kettlewick begins to sing, and from the baths comes the cheer of one old gentleman. She
              hangs the Order of the Kettle on you, and adds 1000 coins.
          - give: medal
          - coins: 1000
          - finish: ember
      - { on: give, refuse: Miss Sprocket looks it over and hands it back. }
  - id: clinker
    name: Mr Clinker
    roomLine: Mr Clinker, the stoker, is knitting with pipe lagging.
    description: He is small and sooty, and not at all put out.
    keywords: [stoker]
    sex: male
    level: 10
    flags: [sentinel]
    conversation:
      greeting: Come in and shut the cold out.
      topics:
        - ask: Who is Old Rime?
          reply: >-
            A frost dragon. She slept under us for three hundred years, until her feet got cold. The goblins lived next
            door, poor things.
        - ask: How can she be beaten?
          reply: >-
            By three of you at once. She hates fire, so get the poker from the stores. The troll's fleece keeps off the cold of her bite.
  - id: moth
    name: an overall moth
    roomLine: An overall moth is finishing a sleeve.
    description: It is the size of a dinner plate and mostly denim.
    level: 1
    hitPoints: 2d4+15
    damage: 1d5
    armour: [87, 87, 87, 87]
    attack: slap
    flags: [sentinel]
    wealth: 10
  - id: beetle
    name: a boiler beetle
    roomLine: A boiler beetle clanks across the floor.
    description: It has been looking for somewhere warm, and has noticed you.
    level: 2
    hitPoints: 2d4+25
    damage: 1d5+1
    armour: [79, 79, 79, 79]
    attack: bite
    flags: [stay-area]
    wealth: 20
  - id: sootling
    name: a sootling
    roomLine: A sootling bounces about, leaving marks.
    description: It is a sneeze with eyes.
    level: 2
    hitPoints: 2d4+25
    damage: 1d5+1
    armour: [79, 79, 79, 79]
    attack: slap
    affects: [dark-vision]
    offence: [kick-dirt]
    flags: [sentinel]
    wealth: 25
  - id: lookout
    name: a goblin lookout
    roomLine: A goblin lookout is looking the wrong way.
    description: He was picked for the job because he was nearest.
    race: goblin
    level: 3
    hitPoints: 2d4+35
    damage: 1d5+2
    armour: [71, 71, 71, 71]
    alignment: -300
    attack: punch
    flags: [sentinel]
    wealth: 50
  # Creatures with the same "group" number help each other.
  - id: goblin
    name: a shivering goblin
    roomLine: A shivering goblin stamps its feet.
    description: It is wearing a tea cosy, with an ear through each hole.
    race: goblin
    level: 4
    hitPoints: 2d4+45
    damage: 1d5+3
    armour: [63, 63, 63, 63]
    alignment: -300
    attack: punch
    group: 1
    flags: [sentinel]
    wealth: 70
  - id: pickpocket
    name: a goblin pickpocket
    roomLine: A goblin pickpocket is warming her hands in other people's pockets.
    description: Anything that comes out with them is an accident.
    race: goblin
    sex: female
    level: 4
    hitPoints: 2d4+45
    damage: 1d5+3
    armour: [63, 63, 63, 63]
    alignment: -400
    attack: scratch
    offence: [dodge]
    flags: [sentinel, wimpy]
    wealth: 150
  - id: cook
    name: the goblin cook
    roomLine: The goblin cook is tasting the soup, bravely.
    description: A greasy key hangs from his apron.
    race: goblin
    sex: male
    level: 5
    hitPoints: 2d4+55
    damage: 2d5+1
    armour: [55, 55, 55, 55]
    alignment: -300
    flags: [sentinel]
    wealth: 90
  # An "aggressive" creature attacks on sight. In the dark it needs "dark-vision" or "infrared" to see.
  - id: spider
    name: a larder spider
    roomLine: A larder spider lets itself down to your level.
    description: It has eight legs and a mitten on each.
    level: 5
    hitPoints: 2d4+55
    damage: 2d5+1
    armour: [55, 55, 55, 55]
    alignment: -400
    attack: bite
    affects: [dark-vision]
    flags: [sentinel, aggressive]
    wealth: 60
  - id: bruiser
    name: a goblin bruiser
    roomLine: A goblin bruiser cracks his knuckles, one of them twice.
    description: He is as wide as the gallery and about as quick.
    race: goblin
    sex: male
    level: 5
    hitPoints: 2d4+55
    damage: 2d5+1
    armour: [55, 55, 55, 55]
    alignment: -400
    attack: pound
    offence: [bash]
    flags: [sentinel, aggressive]
    wealth: 100
  - id: shaman
    name: the goblin forecaster
    roomLine: The goblin forecaster shakes a fir cone at you.
    description: She has predicted a warm spell every day, and is ready to cast one.
    race: goblin
    sex: female
    level: 5
    hitPoints: 2d4+55
    damage: 2d5+1
    armour: [55, 55, 55, 55]
    alignment: -400
    attack: thwack
    flags: [sentinel, cleric]
    wealth: 120
  - id: chief
    name: Chief Snivel
    roomLine: Chief Snivel sits here, wearing a valve wheel as a crown.
    description: >-
      He has a streaming cold and forty relations to look after. He will not give up his crown without a fight.
    keywords: [goblin]
    race: goblin
    sex: male
    level: 6
    hitPoints: 2d9+80
    damage: 2d5+2
    armour: [47, 47, 47, 47]
    alignment: -500
    offence: [parry, trip]
    flags: [sentinel]
    wealth: 300
  - id: eel
    name: a cistern eel
    roomLine: A cistern eel draws a long line in the water.
    description: It crackles slightly, and your hair stands up to look.
    level: 6
    hitPoints: 2d9+80
    damage: 2d5+2
    armour: [47, 47, 47, 47]
    attack: shock
    affects: [swim, dark-vision]
    flags: [sentinel, aggressive]
    wealth: 100
  # "immune", "resist" and "vulnerable" name kinds of harm.
  - id: automaton
    name: a brass automaton
    roomLine: A brass automaton advances with an oil can.
    description: It has decided that you are a fault.
    level: 7
    hitPoints: 2d9+95
    damage: 2d5+3
    armour: [39, 39, 39, 39]
    attack: pound
    immune: [poison, disease]
    resist: [pierce]
    vulnerable: [lightning]
    flags: [sentinel, no-align]
    wealth: 160
  - id: storeman
    name: the ghost of the storeman
    roomLine: The ghost of the storeman is counting screws.
    description: He retired ninety years ago, but nobody could find the form.
    sex: male
    level: 7
    hitPoints: 2d9+95
    damage: 2d5+3
    armour: [39, 39, 39, 39]
    attack: chill
    flags: [sentinel, undead]
    wealth: 200
  - id: sprite
    name: a frost sprite
    roomLine: A frost sprite is drawing ferns on everything.
    description: It is all elbows and points, and it would like to draw on you.
    level: 8
    hitPoints: 2d9+110
    damage: 2d5+4
    armour: [31, 31, 31, 31]
    alignment: -400
    attack: chill
    affects: [flying, dark-vision]
    vulnerable: [fire]
    flags: [sentinel]
    wealth: 200
  - id: wolf
    name: a snow wolf
    roomLine: A snow wolf rises out of what you took for a drift.
    description: Only the nose shows clearly, and then the teeth.
    level: 8
    hitPoints: 2d9+110
    damage: 2d5+4
    armour: [31, 31, 31, 31]
    attack: bite
    affects: [dark-vision]
    offence: [assist-vnum]
    flags: [sentinel, aggressive]
    wealth: 150
  - id: witch
    name: the snow witch
    roomLine: The snow witch is inspecting a flake through a lens.
    description: She has never had such a good winter, and does not want it stopped.
    sex: female
    level: 9
    hitPoints: 2d9+125
    damage: 2d5+5
    armour: [23, 23, 23, 23]
    alignment: -600
    attack: chill
    flags: [sentinel, mage]
    wealth: 400
  - id: troll
    name: an ice troll
    roomLine: An ice troll is waiting for the salmon.
    description: He has been patient for three weeks, and it has all been used up.
    sex: male
    level: 10
    hitPoints: 2d9+140
    damage: 2d5+6
    armour: [15, 15, 15, 15]
    alignment: -500
    attack: smash
    size: large
    offence: [bash]
    vulnerable: [fire]
    flags: [sentinel]
    wealth: 400
  # "programs" runs ROM's MOBprograms. This one greets 100 in 100 of those who come in.
  - id: knight
    name: Sir Percival Thawing
    roomLine: Sir Percival Thawing stands here, frozen to the knees.
    description: He faced the dragon alone, and is coming round nicely.
    keywords: [knight]
    sex: male
    level: 10
    affects: [dark-vision]
    flags: [sentinel]
    programs: [{ trigger: greet, program: warning, argument: '100' }]
  # Far tougher than her level, so that it takes a group.
  - id: rime
    name: Old Rime
    roomLine: Old Rime, the frost dragon, opens one eye the size of a cartwheel.
    description: >-
      She is as long as a street and as white as a wedding. She will let you leave, but she will not let you past.
    keywords: [dragon]
    sex: female
    level: 12
    hitPoints: 2d10+290
    damage: 2d6+5
    armour: [30, 30, 30, 50]
    attack: frbite # A freezing bite.
    size: huge
    alignment: -600
    affects: [dark-vision, detect-invisible, detect-hidden]
    immune: [cold, charm, summon]
    vulnerable: [fire]
    flags: [sentinel]
    wealth: 1500

specials:
  - { creature: pickpocket, behaviour: thief }
  - { creature: spider, behaviour: poison }
  - { creature: shaman, behaviour: cast-cleric }
  - { creature: storeman, behaviour: cast-undead }
  - { creature: witch, behaviour: cast-mage }

programs:
  # $n is whoever set the program off.
  - id: warning
    code: |
      if level $n < 9
        say Turn back, $n. I was bigger than you, and look at me.
      else
        say You might do it, $n, with two good friends. I tried it with none.
      endif
