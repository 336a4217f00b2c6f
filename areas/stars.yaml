# A whole game made of triggers, with no scripts. docs/triggers.md explains every key.
# This file gives the story away. Play it first: "enter stars" at the inn.
#
#   rocket       ship    garden
#     |           |        |
#   eighteenth - ninth   bandstand   arcade    lighthouse
#                 |        |           |          |
#                hut --- promenade - chipshop - cliff
#                          |           |
#               pools -- beach        pier

name: Stars
credits: Written for Mudwright, after the game Stars by Ramona Harrison
realm: story
start: ship

playerFlags:
  # How far the story has got, in order.
  [
    started,
    town,
    woken,
    inside,
    told,
    tried,
    torch,
    lit,
    answered,
    # The three repairs, and how many of them are done.
    hull,
    steering,
    engine,
    repairs,
    # What has been found or earned on the way.
    netted,
    prize,
    melted,
    coin,
    clawed,
    needle,
    fed,
    # What is said only once.
    metDev,

    metEdie,
    proof,
    goodbye,
  ]

help:
  - keywords: [stars, bix]
    text: |
      Bix has crashed at the seaside. Help her mend her ship. It takes about 20 minutes, and nothing that you try can spoil it. Type "start" to begin.

      Walk with "north", "south", "east" and "west", or "go to PLACE". "map" shows where you have been.
      Try "look at THING", "pick up THING", "use THING", "use THING on THING" and "give THING to NAME". "inventory" lists what you carry.
      "talk to NAME" starts a chat. Type a number to choose what to say.
      "journal" lists your jobs. "hint" gives a nudge; ask again for a bigger one.
      "help" lists the other commands, and "home" goes back to the inn.

      The idea of a small alien who crashes on Earth and mends her own ship, and the scrolling sky, come from Stars by Ramona Harrison (2015). This story and its pictures are our own.

quests:
  - id: hull
    name: The hole
    notes:
      - text: I need something flat and metal, and something very sticky to put on it.
      - { if: { flag: melted }, text: I have invented glue. It is peppermint. }
      - { if: { flag: hull }, text: Patched. Space will stay outside. }
  - id: steering
    name: The steering
    notes:
      - text: I need a compass. That is only a long steel needle that has been rubbed with a magnet.
      - { if: { flag: steering }, text: Fitted. It points at home. }
  - id: engine
    name: The engine
    notes:
      - text: I need a fan. Something with blades, and something with a handle to wind it.
      - { if: { flag: engine }, text: Running. It has never been so colourful. }
  - id: light
    name: Who said LEFT A BIT?
    notes:
      - text: A light on the cliff spoke Blink. Nobody on Earth knows Blink.
      - { if: { flag: woken }, text: Something west of my ship answered its beep. }
      - { if: { flag: inside }, text: 'Gran was here. In the photograph, somebody is helping her.' }
      - { if: { flag: told }, text: 'It was Edie, every night for sixty years. I broke her lamp, so I shall mend it.' }
      - { if: { flag: lit }, text: The lamp is lit. Sixty years. Why does that number itch? }
      - { if: { flag: answered }, text: Gran answered. Now I must launch and get home before Edie's light does. }

triggers:
  - on: verb
    verb: start
    once: started
    do:
      - scroll:
          caption: Lost. A small round ship tumbles through the stars towards Earth.
          scene: |2
                   .  o  O   .-----.
                            ( o _ o )     L O S T
                             `-/-\-'
      - tell: |-
          My name is Bix. I have three hands, one seat and nobody telling me to sit up in it. I travel alone, and when things break I mend them myself.

          I get that from Gran. She once crashed on a wild planet and built a whole new ship with no help at all. These days she just goes up on our roof every night and flashes a big lamp. She says it is to annoy the moths.

          Tonight I was sixty light years from home, learning English from Earth's radio, when a light on a cliff spoke to me. It spoke in Blink, which is my own language, and which nobody here can possibly know. It said LEFT A BIT.

          So I went left a bit, and hit a windmill.

          You can be the part of my brain that has the ideas. The usual part is still dizzy. Take us "south" to see the damage.
      - begin: light
  - { on: verb, verb: start, refuse: 'I have started. There was a bang. Try "journal" or "hint".' }
  - { on: verb, verb: [launch, fly], if: { not: { flag: started } }, refuse: Type "start" first. }
  - on: verb
    verb: [launch, fly]
    if: { count: { flag: repairs, atMost: 2 } }
    refuse: In that state the ship would go up about as far as a sandwich. My "journal" says what is left to mend.
  - on: verb
    verb: [launch, fly]
    if: { not: { flag: answered } }
    refuse: The ship is ready, but I am not. I have not finished with that lighthouse, and I never leave a job in bits.
  - on: verb
    verb: [launch, fly]
    if: { not: { any: [in: ship, in: ninth] } }
    refuse: I find it goes better with the ship. Try "go to ship".
  - on: verb
    verb: [launch, fly]
    do:
      - tell: |-
          Dev does the countdown. He has shut his notebook so as not to miss anything. At zero I wind the fan, and Earth drops away, smelling of vinegar.

          One seat. Nobody talking. I still like it best. But on the way I measure the gap behind the seat, and a boy and a thin old woman would just go in. For short trips.
      - scroll:
          caption: Home. Bix and Gran sit on their roof under the stars.
          scene: |2
                    o o      o o                    *
                   (^.^)    (-.-)
                  __/|\______/|\__      H O M E
                 /________________\
      - tell: |-
          Gran is on the roof, in her best shawl. She has finished with the moths for tonight, and is staring at one small yellow star.

          "You said you had no help at all," I say. "She only held the torch," says Gran. And then, very quietly, "Did she remember?"

          I sit down and point. Beside the yellow star something flickers. It is a girl of eleven, on a cliff, sixty years ago. There are twenty-one thousand more nights on the way behind this one, and she did not miss any.

          LEFT A BIT, says the light.

          Gran picks up her chair, and moves it left a bit.

          <bold>THE END</bold>
      - win: '{Actor} {have} brought Bix home to the stars.'
  - on: say
    words: [left a bit]
    if: { not: { in: lighthouse } }
    do: [tell: I have had enough of that advice for one night.]
  - { on: verb, verb: [swim, paddle], refuse: Things live in that water and never get out to use the toilet. No. }
  - {
      on: verb,
      verb: [putt, golf],
      refuse: I have already got a whole spaceship into the ninth hole in one. I shall stop while I am ahead.,
    }
  - { on: verb, verb: [kick, hit, kill, break], refuse: I would only have to mend it afterwards. }
  - { on: verb, verb: blink, refuse: 'I blink HELLO with both feelers. A moth falls in love with me.' }
  - on: verb
    verb: [mend, fix, repair]
    if: { not: { in: lighthouse } }
    refuse: Gladly, but with what? Tell me to "use THING on THING". My "journal" lists what I need.

rooms:
  - id: ship
    name: My Ship
    description: One seat, one window and one mug. Everything is where I like it, except that most of it is on the ceiling. The hatch is south.
    descriptions:
      - { if: { not: { flag: started } }, text: 'One small ship, a long way out, with nothing wrong with it yet.' }
      - if: { count: { flag: repairs, atLeast: 3 } }
        text: One seat, one window and one mug. The ship hums and smells of peppermint. The hatch is south.
      - { if: { flag: answered }, add: Time to "launch". }
    exits: { south: ninth }
    details:
      seat: The shop offered me a second seat for nothing. I paid extra to have it left out.
      window: Home is the greenish star, sixty light years off. My ship can do that in an evening. Light takes sixty years, but then light has no engine.
      mug: A present from Gran. It says I CAN MANAGE.
      hatch ceiling: My socks are stuck up there. They will come down when they are ready.
      bix portrait: Green, neat and about as tall as a dustbin. Two feelers, which light up for talking. Three hands, which is enough for any job.
    triggers:
      - on: enter
        if: { not: { flag: started } }
        do:
          - picture:
              caption: Stars. Bix, a small alien with two glowing feelers, three hands and a spanner, smiles among the stars.
              art: |2
                    ☆        .          ✧           .        ☆
                         <yellow>o   o</yellow>
                  .       <green>\ /</green>        ___ _____ _   ___  ___
                       <green>.-------.</green>    / __|_   _/_\ | _ \/ __|     ✧
                      <green>(  ^ ‿ ^  )</green>   \__ \ | |/ _ \|   /\__ \
                   ✧   <green>`-------'</green>    |___/ |_/_/ \_\_|_\|___/
                       <green>o-/___\=8</green>--C
                      .   <green>| |</green>        ☆         .          ☆
          - tell: Type "start" to begin, or "help stars" to learn how to play.
      - { on: leave, direction: south, if: { not: { flag: started } }, refuse: Type "start" to begin. }

  - id: ninth
    name: The Ninth Hole
    description: I have come down in a tiny kingdom with a green carpet. It has a castle, a bridge and most of a windmill. A sign calls it CRAZY GOLF. My hatch is north, the carpet goes on west, and there is a lit hut to the south.
    exits: { north: ship, west: eighteenth, south: hut }
    objects: [saucer]
    details:
      windmill: It came up to my chin. Now it comes up to my knee. Its sails are in crumbs, so they are no use to me.
      castle bridge kingdom: I knock, and apologise to the king. A woodlouse comes out. I apologise to him too, in case he is the king.
      sign carpet golf: CRAZY GOLF, SHINGLE BAY. It seems unkind to put that on a sign. I hope Golf gets better.
    triggers:
      - on: enter
        if: { not: { any: [quest: hull, finished: hull] } }
        do:
          - tell: I walk round the ship. It has a hole in its side, no compass to steer by and no fan in its engine. Three jobs, three hands. I put them in my "journal".
          - begin: hull
          - begin: steering
          - begin: engine

  - id: eighteenth
    name: The Eighteenth Hole
    description: The last hole runs between the legs of a rocket, which has been painted red many times. Earth people have got it surprisingly right. The way back is east.
    descriptions:
      - if: { flag: woken }
        text: The red rocket is beeping. Sixty years of paint have cracked in the shape of a door, and it stands open to the north. My own ship is east.
    exits: { east: ninth, north: rocket }
    details:
      rocket legs paint door: The door handle has three grips. I suppose that was a lucky guess.
      hole: Balls go in and never come out. We have one of these in the middle of the galaxy.
    triggers:
      - on: leave
        direction: north
        if: { not: { flag: woken } }
        refuse: The rocket's door is painted shut. Well, it is only a model. I have a real ship to mend.

  - id: rocket
    name: Inside the Rocket
    description: One seat, one window and a ring where a mug used to stand. It is knee-deep in golf balls, and there is a logbook on the seat. The door is south.
    exits: { south: eighteenth }
    finds: [photograph]
    details:
      logbook log book: 'Day 1. Crashed. A child is staring at me. Day 2. Told the child I can manage. Day 9. Ship is past mending. Child knows where there is a roof. Day 40. New ship ready. Do not feel like going. Must be something I ate.'
      seat window ring: She has carved her name on the seat. She tells me off for that.
      balls: Sixty years of them, wedged tight. So this is where they go.
    triggers:
      - on: enter
        once: inside
        do:
          - tell: |-
              It is not a model. It smells of cough sweets and hot wire, and I would know that smell anywhere.

              This is Gran's ship. The wild planet was Shingle Bay.

  - id: hut
    name: The Golf Hut
    description: A wooden hut full of metal sticks, with a card in its window. My ship is north. A long flat road begins to the east.
    exits: { north: ninth, east: promenade }
    creatures: [dev]
    details:
      card window: LOST, our last golf ball. Went towards the rock pools. REWARD, one stick of rock (VERY sticky when hot).
      sticks clubs: They are all bent at the end in the same way. I could straighten the lot in ten minutes. Dev says please do not.
    triggers:
      - on: enter
        once: metDev
        do:
          [
            tell: 'A boy looks at my feelers, then at my three hands. "Good costume," he says. I could "talk to Dev", if I must.',
          ]

  - id: promenade
    name: The Promenade
    description: This road is for walking to the end of and then walking back. The benches all face the sea, in case it tries anything. The golf hut is west, a bandstand north and the beach south. A wonderful smell comes from the east.
    exits: { west: hut, north: bandstand, south: beach, east: chipshop }
    finds: [net]
    details:
      benches bench: Each has a brass label with a name on it. The nearest bench is called Doreen.
      sea road: The sea comes in, thinks better of it and goes out again. I am like that at parties.
    triggers:
      - { on: enter, do: [set: town] }

  - id: bandstand
    name: The Bandstand
    description: Eight iron posts stand in a ring, holding up nothing. One has a plaque. A tea garden is north and the promenade is south.
    descriptions:
      - { if: { not: { flag: coin } }, add: Something glints in a drain in the floor. }
      - { if: { flag: inside }, add: Now I know why Gran's famous ship has eight sides and says NO BALL GAMES. }
    exits: { south: promenade, north: garden }
    objects: [drain]
    details:
      plaque: The roof of this bandstand blew away sixty years ago, on a night with no wind.
      posts post: The bolts were not snapped. They were undone, three at a time, and left in a tidy row.

  - id: garden
    name: The Tea Garden
    description: Earth people come here to drown leaves. It is shut for the night, and the chairs have been put to bed on the tables. A big silver urn is still steaming. The bandstand is south.
    exits: { south: bandstand }
    objects: [urn, gnome]
    details:
      chairs tables chair table: They sleep with their legs in the air. I keep my voice down.

  - id: beach
    name: The Beach
    description: Somebody has broken a mountain into very small pieces and left it here. There is a sandcastle by the water. Rock pools lie west, and steps go north to the promenade.
    descriptions:
      - { if: { not: { flag: fed } }, add: A toy pinwheel spins on top of the castle. Four lovely blades. }
    exits: { north: promenade, west: pools }
    creatures: [gull]
    details:
      sandcastle castle: No doors, no stairs, and built below the tide. I would like a word with the engineer.
      sand water steps: I have been here one minute and there is sand in all three gloves.
    triggers:
      - on: verb
        verb: [get, take, pick, grab, steal]
        words: [pinwheel, toy, blades]
        if: { not: { flag: fed } }
        refuse: The gull opens its beak, and I remember how fond I am of my fingers. It looks hungry. Perhaps it takes bribes.
      - on: verb
        verb: [look, examine]
        words: [pinwheel, toy, blades]
        if: { not: { flag: fed } }
        do: [tell: 'Most of an engine fan, on a stick. The gull is standing very close to it.']

  - id: pools
    name: The Rock Pools
    description: The sea has left bits of itself here to collect later. The beach is east, and a crab lives in the deepest pool.
    descriptions:
      - { if: { not: { flag: netted } }, add: She is sitting on a golf ball. }
    exits: { east: beach }
    objects: [crab]
    details:
      sea seaweed: Wet, brown and lying down. It is the most relaxed life form I have met.
    triggers:
      - on: verb
        verb: [get, take, pick, grab]
        words: [ball]
        if: { not: { flag: netted } }
        refuse: I put a hand in. I take it out again with a crab on it. I need something with a long handle.

  - id: chipshop
    name: Outside the Chip Shop
    description: The sign says FISH AND CHIPS, so I ask to speak to the fish. It is too late. An arcade jingles to the north, the pier is south, a cliff path climbs east and the promenade is west.
    exits: { west: promenade, north: arcade, south: pier, east: cliff }
    finds: [chips]
    details:
      sign fish: The fish on the sign is smiling and holding a fork. I do not think it has been told.
      shop counter: Shut. A note says LEFTOVERS FREE. DO NOT FEED THE GULL, HE ONLY GETS IDEAS.

  - id: arcade
    name: The Arcade
    description: This is where Earth people feed their robots. The robots eat coins and scream. The only quiet one is a glass box with a claw in it. The street is south.
    descriptions:
      - { if: { not: { flag: clawed } }, add: 'In the box, among the bears, lies a fridge magnet.' }
    exits: { south: chipshop }
    objects: [claw]
    details:
      robots robot: One of them says INSERT COIN. I say INSERT MANNERS. Neither of us gives way.
      bears bear: Forty prisoners, all smiling. They are being very brave.
    triggers:
      - on: verb
        verb: [get, take, pick, grab, look, examine]
        words: [magnet]
        if: { not: { flag: clawed } }
        refuse: The magnet is behind the glass. Only the claw can reach it, and the claw does not work for nothing.

  - id: pier
    name: The Pier
    description: A bridge that gave up. It sets off for France and stops after two hundred steps. From the end I can see the lighthouse on its cliff. The town is back north.
    exits: { north: chipshop }
    finds: [reel]
    details:
      lighthouse cliff: That is where the light was. Two short, one long and a wobble. It even had Gran's accent.
      france bridge sea: I cannot see France. Perhaps that is why they stopped.

  - id: cliff
    name: The Cliff Path
    description: A steep green slope with one sheep on it. The grass is worn into a slide. The lighthouse door is north, and the town is down to the west.
    exits: { west: chipshop, north: lighthouse }
    finds: [tray]
    objects: [sheep]
    details:
      slide grass slope: Children come up here in order to be at the bottom again.
      lighthouse door: A notice says that it closed long ago and that ships should take no notice. It does not say what sort of ships.

  - id: lighthouse
    name: The Lighthouse
    description: Ninety-nine stairs end in a round glass room. The great lamp is dark, and there is a ship-shaped dent in its lid. A telescope points at the sky, and the wall is covered in chalk marks. The way out is south.
    descriptions:
      - if: { flag: lit }
        text: The great lamp is blazing, and the round glass room is as warm as toast. A telescope points at the sky, and the wall is covered in chalk marks. The way out is south.
      - {
          if: { flag: torch, not: { flag: lit } },
          add: Edie's torch is shining just to the right of the wire. I shall have to say something.,
        }
    exits: { south: cliff }
    creatures: [edie]
    objects: [lamp, telescope]
    details:
      chalk marks wall: Little strokes in bundles of five, from floor to roof. I make it nearly twenty-two thousand. The lowest ones were made by somebody short.
      stairs: Ninety-nine. I counted them in a way that Gran would not like to hear.
    triggers:
      - on: enter
        once: metEdie
        do:
          [
            tell: 'An old woman looks up from her knitting. Her whole face switches on. Then she looks at me properly, and it goes off again. "Oh," she says. "No. You would be older."',
          ]
      - on: verb
        verb: show
        words: [photograph, photo, picture]
        if: { has: photograph }
        do: &edies-story
          - take: photograph
          - set: told
          - tell: |-
              Edie holds it for a long time. "I was eleven," she says. "I held her torch all summer. We stole the bandstand roof together."

              "She had no English, but she was always flashing the same thing at me. Two short, one long and a wobble. I think it was her word for friend. When she left, she pointed at her star and then at our lamp. So I have sent it every night. Sixty years, tonight."

              "She never answered. I expect she was busy." Edie picks up her knitting. "Leave the lamp, dear. It is time I stopped."

              I do not leave things. I am going to "mend lamp".
      - on: say
        words: [left]
        if: { flag: torch }
        once: lit
        do:
          - tell: The light slides on to the wire. Twist, pinch, done. It is much easier when you can see. The great lamp roars awake.
          - picture:
              caption: The lighthouse throws its beam out among the stars.
              art: |2
                       _^_          <yellow>. . - - ' '</yellow>      ☆
                      |<yellow>(O)</yellow>|<yellow>= = = = = = = = = = = =</yellow>        ✧
                      =====         <yellow>' ' - - . .</yellow>
                      |<red>###</red>|                       ☆
                      |   |
                   ___|<red>###</red>|___
                  /           \<blue>~~~~~~~~~~~~~~~~~~~~~~~~</blue>
          - tell: |-
              Edie is staring at my feelers. They flash when I talk. "Two short, one long and a wobble," she says. "That is what it means? Sixty years I have been telling the sky LEFT A BIT?"

              She laughs until she has to sit down. Then she sends it anyway.

              Sixty years. Something about that number itches. How far off is home? I had better "look at telescope".
      - on: say
        words: [right, up, down]
        if: { flag: torch, not: { flag: lit } }
        do: [tell: Now I have a very well lit elbow. It needs to go left a bit.]
      - on: say
        words: [left a bit]
        if: { not: { flag: torch } }
        do: [tell: Edie sees my feelers flash and drops a stitch. She looks hard at her knitting.]
      - {
          on: verb,
          verb: left,
          if: { flag: torch, not: { flag: lit } },
          refuse: Thinking it is no good. I shall have to "say left a bit" out loud.,
        }

objects:
  - id: saucer
    name: the ship
    keywords: [spaceship, hole, hull, side, engine, steering, socket]
    portable: false
    roomLine: My ship is parked in the windmill.
    description: The best ship there is.
    descriptions:
      - { if: { not: { flag: hull } }, add: 'The hole in its side needs something flat and metal, and glue.' }
      - { if: { not: { flag: steering } }, add: 'The steering needs a compass, made from a needle and a magnet.' }
      - { if: { not: { flag: engine } }, add: 'The engine needs a fan, made from some blades and a winding handle.' }
      - { if: { count: { flag: repairs, atLeast: 3 } }, add: It is all mended and ready to "launch". }
    triggers:
      - on: use
        target: patch
        do:
          - take: patch
          - set: hull
          - tell: I slap the patch over the hole and count to ten. It will never come off. My ship now says A PRESENT FROM SHINGLE BAY.
          - finish: hull
          - &one-more-repair
            if: { count: { flag: repairs, atLeast: 1, atMost: 1 } }
            do:
              - add: { flag: repairs, amount: 1 }
              - set: woken
              - tell: |-
                  That is two jobs done. The ship wakes up and beeps, the way it does to say hello to other ships.

                  From the west, at the far end of the golf course, something beeps back.
            else:
              - add: { flag: repairs, amount: 1 }
              - if: { count: { flag: repairs, atLeast: 3 } }
                do: [tell: 'Three jobs out of three, and all by myself. I wait to feel as pleased as usual.']
      - on: use
        target: compass
        do:
          - take: compass
          - set: steering
          - tell: The compass clicks into the steering. It swings past north, which is only a local matter, and points at home.
          - finish: steering
          - *one-more-repair
      - on: use
        target: fan
        do:
          - take: fan
          - set: engine
          - tell: I bolt the fan into the engine and wind the handle. The engine coughs up a small flag with a 9 on it, and purrs.
          - finish: engine
          - *one-more-repair
      - {
          on: use,
          target: tray,
          refuse: It fits the hole exactly. Then it falls on my foot. It needs glue on it first.,
        }
      - {
          on: use,
          target: glue,
          refuse: You cannot glue a hole. There is nothing there to glue. I need to put this on something flat.,
        }
      - { on: use, target: needle, refuse: It points wherever I drop it. It needs rubbing with a magnet. }
      - {
          on: use,
          target: magnet,
          refuse: It sticks. The ship is now a fridge. I take it off again and think about needles.,
        }
      - { on: use, target: pinwheel, refuse: There is no wind in space. It needs a handle to wind it. }
      - { on: use, target: reel, refuse: 'Plenty of winding, but no blades to wind.' }
      - { on: use, target: chips, refuse: It is a spaceship. It does not run on that kind of chip. }

  # The hole: net, ball, rock, glue, tray, patch.
  - id: net
    name: a shrimping net
    roomLine: A shrimping net has been left on a bench.
    description: A lot of holes tied together, on a long handle. Good for getting things out of pools.
    triggers:
      - { on: use, target: gull, refuse: The gull looks at the net. Then it looks at me. I pretend I was stretching. }
      - {
          on: use,
          target: dev,
          refuse: '"That is what an alien WOULD do," says Dev, through the net, "so it is a bit obvious."',
        }
      - { on: use, target: drain, refuse: The net is too fat. Fingers would do. I could just "look in drain". }
  - id: crab
    name: the crab
    keywords: [pool, pools, golf, ball]
    portable: false
    roomLine: The crab is waving both spanners at me.
    description: Armour outside, and tools for hands. At last, a sensible design. She is trying to hatch a golf ball, too far down for me to reach safely.
    descriptions:
      - { if: { flag: netted }, text: She is sitting on a pebble now. She has great hopes for it. }
    triggers:
      - on: use
        target: net
        once: netted
        do:
          - give: ball
          - tell: I scoop out the golf ball and roll a nice round pebble into its place. The crab climbs on. It has just as good a chance.
      - { on: use, target: net, refuse: I have taken one of her children already. }
      - { on: take, refuse: She shakes my hand. She goes on shaking it for some time. I put her back. }
      - { on: verb, verb: talk, refuse: We compare tools. I feel that we understand each other. }
  - id: ball
    name: a golf ball
    description: Covered in dents. I know how it feels. It says PLEASE RETURN TO HUT.
    triggers:
      - on: use
        target: dev
        do: &return-ball
          - take: ball
          - give: rock
          - set: prize
          - tell: '"You got it off the crab!" Dev hands me a pink stick of rock. "Keep it away from the tea urn. Mine melted, and they had to cut me off the chair."'
  - id: rock
    name: a stick of rock
    description: It is pink and made of sugar. I have seen a lot of rocks, and somebody is lying. If it got hot it would be horribly sticky.
    triggers:
      - on: use
        target: urn
        do:
          - take: rock
          - give: glue
          - set: melted
          - tell: I hold the rock in the steam. It droops, then it drips, and then I have a lump of the stickiest stuff in the known universe. They give this to children.
      - { on: use, target: tray, refuse: 'Bong. A good noise, but the rock will not stick while it is cold.' }
      - { on: use, target: saucer, refuse: Too hard to stick to anything. It needs melting. }
      - {
          on: verb,
          verb: [eat, lick, bite],
          refuse: I try a corner. My teeth are joined together for a minute. Promising.,
        }
  - id: urn
    name: the tea urn
    keywords: [steam]
    portable: false
    roomLine: The urn mutters to itself.
    description: The most advanced machine I have seen on Earth. Its steam is hot enough to melt sugar.
    triggers:
      - { on: use, target: chips, refuse: Now they would be cold AND wet. }
      - { on: verb, verb: drink, refuse: It is boiling. I like my insides raw. }
  - id: glue
    name: a lump of pink glue
    keywords: [rock]
    description: It has been stuck to each of my hands in turn. It wants spreading on something flat.
    triggers:
      - on: use
        target: tray
        do:
          - take: glue
          - take: tray
          - give: patch
          - tell: I spread the glue round the edge of the tray. One hull patch, mint flavour. Now to use it on the ship.
      - { on: verb, verb: [eat, lick], refuse: I may want to open my mouth again some day. }
  - id: tray
    name: a tin tray
    roomLine: A tin tray lies at the top of the slide.
    description: Flat, metal and just the size of the hole in my ship. It only needs something sticky on it.
    triggers:
      - {
          on: verb,
          verb: [ride, slide, sledge],
          refuse: I test it on the slope. For science. I test it four more times.,
        }
  - id: patch
    name: a sticky patch
    keywords: [tray]
    description: A tray with glue on it. I am holding it well away from my feelers. It goes on the ship.

  # The steering: coin, magnet, needle, compass.
  - id: drain
    name: the drain
    keywords: [glint, grating]
    portable: false
    roomLine: A drain gurgles.
    description: Nothing in it now but old rain.
    triggers:
      - on: look
        once: coin
        do: &find-coin
          - give: coin
          - tell: It takes one hand to lift the grating, one to reach in and one to hold my nose. I have a coin! I do not know how Earth people manage.
      - { on: verb, verb: [search, open, lift], once: coin, do: *find-coin }
      - { on: take, once: coin, do: *find-coin }
  - id: coin
    name: a coin
    description: A very small picture of somebody's head. Earth robots eat them.
  - id: claw
    name: the claw machine
    keywords: [box, slot]
    portable: false
    roomLine: The claw machine dangles its claw.
    description: It takes one coin. The claw has a loose screw, so it drops everything. Nobody can have noticed.
    descriptions:
      - { if: { flag: clawed }, text: It works perfectly now. The owner will be so pleased. }
    triggers:
      - on: use
        target: coin
        do:
          - take: coin
          - give: magnet
          - set: clawed
          - tell: The claw picks up the magnet and drops it. Poor thing! I reach up the chute and tighten its screw. It tries again, and hands me the magnet. From now on everybody will win, every time. The owner will be so pleased.
      - { on: use, target: net, refuse: There is glass in the way. They have thought of that. }
      - { on: verb, verb: play, refuse: 'It wants feeding first. I must "use coin on machine", if I can find a coin.' }
  - id: magnet
    name: a fridge magnet
    description: It is shaped like a donkey, but underneath it is a real magnet. It could teach a steel needle to point.
    triggers:
      - on: use
        target: needle
        do:
          - take: magnet
          - take: needle
          - give: compass
          - tell: I stroke the needle with the donkey fifty times, then balance it on his nose. One compass. Now to use it on the ship.
      - { on: use, target: tray, refuse: 'Clank. It sticks, but space would get in round the edges. I need real glue.' }
  - id: needle
    name: a knitting needle
    description: Long, straight and steel. Earth people use two of these to turn a sheep into a hat. Rubbed with a magnet, it would make a compass.
    triggers:
      - { on: use, target: sheep, refuse: Nothing happens. There must be more to knitting than that. }
  - id: compass
    name: a donkey compass
    keywords: [needle, magnet]
    description: The donkey looks surprised to be in charge. It goes in the ship.

  # The engine: chips, pinwheel, reel, fan.
  - id: chips
    name: a bag of cold chips
    roomLine: A bag of cold chips sits on the counter, marked FREE.
    description: A vegetable has had a terrible day. Every gull for miles would like to hear about it.
    triggers:
      - on: use
        target: gull
        do: &feed-gull
          - take: chips
          - give: pinwheel
          - set: fed
          - tell: The gull swallows the chips, and then the bag. While it is wondering about the bag, I take the pinwheel.
      - {
          on: verb,
          verb: [eat, taste],
          refuse: I eat one. Oh. So THAT is why people live here. I make myself save the rest.,
        }
  - id: pinwheel
    name: a toy pinwheel
    keywords: [blades]
    description: Four blades in four colours. With a winding handle it would be an engine fan.
    triggers:
      - on: use
        target: reel
        do:
          - take: pinwheel
          - take: reel
          - give: fan
          - tell: I push the pinwheel on to the reel and wind. It blows my feelers flat. One fan. Now to use it on the ship.
      - { on: verb, verb: [blow, spin], refuse: Wheee. That was a technical test. }
  - id: reel
    name: a fishing reel
    keywords: [handle]
    roomLine: An old fishing reel is poking out of a bin.
    description: Earth people use this to sit still all day. It has a fine winding handle, and no blades.
  - id: fan
    name: a wind-up fan
    keywords: [pinwheel, reel]
    description: Better than the one I broke. It goes in the ship.

  # The light.
  - id: photograph
    name: an old photograph
    keywords: [photo, picture]
    roomLine: An old photograph is tucked into the window.
    description: It is Gran, young, with her head in an engine. Next to her a girl is holding a torch. No help at all, Gran said! On the back it says EDIE FROM THE LIGHTHOUSE, AND ME.
    triggers:
      - { on: use, target: edie, do: *edies-story }
  - id: lamp
    name: the great lamp
    keywords: [light, wire, lid, dent]
    portable: false
    roomLine: The great lamp takes up most of the floor.
    description: I seem to have clipped it on my way to the windmill. A wire has come off, deep inside. The handle for flashing it is worn as thin as a spoon.
    descriptions:
      - { if: { flag: lit }, text: My best work. Some of it is Edie's. }
    triggers:
      - {
          on: verb,
          verb: [mend, fix, repair],
          if: { flag: lit },
          refuse: It is mended. I only wish I could do it again.,
        }
      - on: verb
        verb: [mend, fix, repair]
        if: { not: { flag: told } }
        refuse: '"Leave it," says Edie. "See to your own ship." She is not going to trust me until I know more about her.'
      - on: verb
        verb: [mend, fix, repair]
        if: { flag: torch }
        refuse: The torch is shining just to the right of the wire. What does one say to a person holding a torch?
      - on: verb
        verb: [mend, fix, repair]
        do:
          - set: tried
          - tell: |-
              I climb in. One hand for the wire, one for the screw, one for the spanner. It is pitch dark. I try the torch in my mouth, and light up the back of my own head.

              It is a four-handed job. I count my hands again, in case. Then I look at Edie. I shall have to talk to her.
  - id: telescope
    name: the telescope
    portable: false
    roomLine: The telescope has rusted into one position.
    description: It is pointing at a small greenish star. That is my star. Out of all the stars there are! Nothing is happening there.
    descriptions:
      - { if: { flag: answered }, text: Edie is using it. I do not think I shall get another turn. }
    triggers:
      - on: look
        if: { flag: lit }
        once: answered
        do: &answer
          - tell: |-
              Home is sixty light years away. My ship does it in an evening, but light takes sixty years. And Gran goes up on the roof every night with a big lamp.

              We do not even HAVE moths.

              "Edie," I say, "she was not busy. It is just a long way. Look now."

              Edie looks. Beside the greenish star, something very small begins to flash. "What does it say?" she whispers.

              It is what you say after LEFT A BIT, when the other person has got it right. "It says THERE," I tell her. "It says PERFECT. And there will be another one tomorrow."

              Edie does not say anything. I look at the wall for a while. Then it hits me that her own first message is nearly at our roof. If I get back to my ship and "launch", I can just beat it.
          - finish: light
      - { on: use, if: { flag: lit }, once: answered, do: *answer }
      - { on: use, refuse: I only have to "look at telescope". }

  - id: gnome
    name: a garden gnome
    portable: false
    roomLine: A gnome is fishing in the lawn.
    description: My height, a fine hat, and no small talk. I assume he is in charge of the planet.
    triggers:
      - { on: verb, verb: talk, refuse: I tell him I come in peace. He thinks it over. I can see why they chose him. }
      - { on: take, refuse: Kidnapping the leader is how wars start. }
  - id: sheep
    name: the sheep
    portable: false
    roomLine: The sheep is eating the view.
    description: A cloud that has crashed. I know better than to bring it up.
    triggers:
      - { on: verb, verb: talk, refuse: It says the same word several times. I have an uncle like that. }
      - { on: take, refuse: I have one seat. }

creatures:
  - id: gull
    name: the gull
    keywords: [seagull, bird]
    roomLine: A gull the size of a suitcase stands by the sandcastle.
    description: I have flown through a comet, and I was less frightened. It keeps looking towards the chip shop.
    descriptions:
      - { if: { flag: fed }, text: It is now the shape of a bag of chips. }
    conversation:
      greeting: MINE.
      topics:
        - { ask: What is?, reply: MINE. MINE. MINE., do: [tell: That seems to cover everything.], end: true }
    triggers:
      - { on: give, item: chips, do: *feed-gull }
      - { on: give, refuse: The gull checks whether it is chips. It is not chips. }

  - id: dev
    name: Dev
    keywords: [boy, notebook]
    sex: male
    roomLine: Dev is minding the hut and writing in a notebook.
    description: About ten, with two hands, poor thing. His notebook is called THINGS THAT TURNED OUT NOT TO BE ALIENS. It is nearly full.
    descriptions:
      - { if: { flag: woken }, text: He has turned to the last page of his notebook. His pencil is shaking. }
    conversation:
      greeting:
        - { if: { flag: answered }, text: "I saw the lighthouse come on. You are going now, aren't you?" }
        - { if: { flag: woken }, text: Our rocket beeped. It has no batteries. I have looked twice. }
        - { if: { flag: repairs }, text: Your pretend spaceship is making a very realistic noise. }
        - { text: We're shut. And you can't park that there. }
      topics:
        - ask: I am from another planet.
          if: { not: { flag: woken } }
          reply: No, you're not. I've checked two hundred and six aliens, and they were all geese or Venus. I used to get excited. It's better not to.
          topics:
            - { ask: I have three hands., reply: One's on a spring. }
            - { ask: I am green., reply: 'So was my cousin, on the ferry.' }
        - ask: Do you want to check me again?
          if: { flag: woken }
          once: proof
          reply: Yes, please.
          do:
            - tell: |-
                He shakes all three of my hands and feels for the spring. Then he walks behind the hut. I hear somebody jumping up and down. He walks back.

                "Two hundred and seven," he says, writing it down. "Not a goose."
        - ask: Have you anything sticky?
          if: { not: { flag: prize } }
          reply: A stick of rock, but that's the reward for our lost ball. It went in the rock pools. You'd need a net.
        - ask: Who works the light on the cliff?
          reply: Edie. She flashes it every night, straight up, where there aren't any boats. Mum says not to ask.
        - ask: Where do people keep their spare parts?
          if: { count: { flag: repairs, atMost: 2 } }
          reply: There's a tray on the cliff and junk on the pier. Money goes down the bandstand drain. I could come and help, if you like.
          do: [tell: 'I tell him I can manage. "Thought so," he says, and hangs his coat up again.']
        - ask: Will you do my countdown?
          if: { flag: answered }
          once: goodbye
          reply: Me? Don't you do that yourself?
          do:
            [
              tell: 'I say that I can, but I hear it sounds better from outside. He starts practising. He is very good at seven.',
            ]
        - { ask: Goodbye., reply: Mind the windmill. What's left of it., end: true }
    triggers:
      - on: give
        item: ball
        do: *return-ball
      - {
          on: give,
          item: photograph,
          refuse: '"That''s Edie," says Dev. "She''s got the same frown. You should take it up to her."',
        }
      - { on: give, refuse: '"That''s from Earth," says Dev. "Nice try."' }

  - id: edie
    name: Edie
    keywords: [woman, knitting]
    sex: female
    roomLine: Edie sits by the window with her knitting.
    description: An old Earth person, thin and straight, with a torch in her pocket and a jar of spare needles. She is knitting a small jumper. It has three sleeves. She must have lost count.
    descriptions:
      - {
          if: { flag: answered },
          text: 'She has one eye to the telescope, and the other is leaking. She looks about eleven.',
        }
      - {
          if: { flag: told },
          text: She has stood the photograph where she can see it. The jumper has three sleeves. She did not lose count.,
        }
    conversation:
      greeting:
        - { if: { flag: answered }, text: "Hush, dear. She's doing it again." }
        - { if: { flag: lit }, text: Left a bit! And I thought it was poetry. }
        - { if: { flag: told }, text: "You've got her chin, you know." }
        - { text: Wipe your feet. I suppose you've crashed. }
      topics:
        - ask: Have you a steel needle to spare?
          once: needle
          reply: For the compass. You'll want a number nine. There are magnets in the arcade.
          do: [give: needle, tell: She hands me a knitting needle. I had not said anything about a compass.]
        - ask: Would you... hold the torch?
          if: { flag: tried }
          once: torch
          reply: It took your gran a week to ask.
          do:
            [
              tell: 'She has it out of her pocket before I finish. I climb back in. The light is dead steady, and just to the right of the wire. There is something I need to say.',
            ]
          end: true
        - ask: Why did your light talk to me?
          if: { not: { flag: told } }
          reply: It wasn't talking to you. And now somebody's flown into it, so that's that.
        - ask: Why are you not screaming?
          if: { not: { flag: told } }
          reply: I'm counting stitches. Go and mend your ship. Don't tell me, you can manage.
        - ask: Why did Gran never come back?
          if: { flag: told }
          reply: Would you let someone keep her licence, who came home in a bandstand?
        - ask: Any message for Gran?
          if: { flag: answered }
          reply: Tell her the jumper's nearly done. You'll have to come back for it.
        - { ask: Goodbye., reply: Hold the rail., end: true }
    triggers:
      - { on: give, item: photograph, do: *edies-story }
      - { on: give, refuse: '"You keep it, dear. You''ll be wanting to bolt it to something."' }

# The first that fits is given. Each last step is a whole answer, wherever the player stands.
hints:
  - if: { not: { flag: started } }
    steps: [Type "start".]
  - if: { not: { flag: town } }
    steps:
      - I should look at my ship, and then explore. There is a town past the golf hut.
      - Type "go to ship", "south", "south", "east".
  - if: { has: patch }
    steps: [The patch is ready for the hole., 'Type "go to ninth", "use patch on ship".']
  - if: { has: compass }
    steps: [The compass is ready for the steering., 'Type "go to ninth", "use compass on ship".']
  - if: { has: fan }
    steps: [The fan is ready for the engine., 'Type "go to ninth", "use fan on ship".']
  - if: { has: [glue, tray] }
    steps: [I have something flat and something sticky., Type "use glue on tray".]
  - if: { has: [magnet, needle] }
    steps: [A needle only points once it has met a magnet., Type "use magnet on needle".]
  - if: { has: [pinwheel, reel] }
    steps: [I have blades and I have a handle., Type "use pinwheel on reel".]
  - if: { flag: woken, not: { any: [has: photograph, flag: told] } }
    steps:
      - What beeped back? Only a ship would do that.
      - There is something to pick up inside the rocket at the eighteenth hole.
      - Type "go to ninth", "west", "north", "pick up photograph".
  - if: { has: glue }
    steps:
      - The glue needs something flat and metal.
      - Children slide down the cliff on something like that.
      - Type "go to promenade", "east", "east", "pick up tray".
  - if: { has: rock }
    steps:
      - Rock is only sticky when it is hot.
      - Something is steaming in the tea garden.
      - Type "go to promenade", "north", "north", "use rock on urn".
  - if: { has: ball }
    steps: [Somebody has offered a reward for this ball., 'Type "go to hut", "give ball to Dev".']
  - if: { has: pinwheel }
    steps:
      - The pinwheel needs a handle to wind it.
      - People who fish have handles. They fish from the pier.
      - Type "go to promenade", "east", "south", "pick up reel".
  - if: { has: magnet }
    steps:
      - The magnet needs a long steel needle.
      - Somebody in the lighthouse knits.
      - Type "go to promenade", "east", "east", "north", "talk to Edie", "1".
  - if: { has: coin }
    steps:
      - Earth robots eat coins, and one of them has a magnet.
      - Type "go to promenade", "east", "north", "use coin on machine".
  - if: { has: chips }
    steps:
      - Somebody on the beach would do anything for chips.
      - Type "go to promenade", "south", "give chips to gull".
  - if: { has: net, not: { flag: netted } }
    steps:
      - Dev has something sticky. The card at his hut says how to earn it.
      - His ball is under a crab, west of the beach. My net has a long handle.
      - Type "go to promenade", "south", "west", "use net on crab".
  - if: { not: { flag: fed } }
    steps:
      - The engine needs blades. There are some on the beach, with a guard.
      - The gull can be bribed. What is that wonderful smell?
      - Type "go to promenade", "east", "pick up chips".
  - if: { not: { flag: netted } }
    steps:
      - The hole needs something sticky. Dev may have some.
      - Dev wants his ball from the rock pools, and I shall need a net.
      - Type "go to promenade", "pick up net".
  - if: { not: { flag: coin } }
    steps:
      - The compass needs a magnet. The arcade has one, but not for nothing.
      - Something glints at the bandstand.
      - Type "go to promenade", "north", "look at drain".
  - if: { has: photograph }
    steps:
      - Who is the girl in the photograph? She would be old by now.
      - Type "go to promenade", "east", "east", "north", "give photograph to Edie".
  - if: { not: { flag: tried } }
    steps: [I broke Edie's lamp. I know what I do about broken things., 'Type "go to lighthouse", "mend lamp".']
  - if: { not: { flag: torch } }
    steps:
      - I need a fourth hand. I do not have to grow it.
      - Edie has held a torch before.
      - Type "go to lighthouse", "talk to Edie", "1".
  - if: { not: { flag: lit } }
    steps:
      - The torch is a little too far to the right.
      - They are the three words that started all this.
      - Type "go to lighthouse", "say left a bit".
  - if: { not: { flag: answered } }
    steps:
      [
        Edie has been watching one star for sixty years. Tonight is the night to look.,
        'Type "go to lighthouse", "look at telescope".',
      ]
  - steps:
      ['Everything is mended. I might say goodbye to Dev, and then it is time to fly.', 'Type "go to ship", "launch".']
