# DiamondQuest: a mine that everyone shares, where sums charge the tools. docs/mine.md explains every key.
# After a change, "reload mine" puts it into the running game. Journals and tunnels are kept.

name: DiamondQuest
credits: Written for Mudwright, after DiamondQuest by MousePaw Media (lead Jason C. McDonald)
realm: mine

# The whole mine is one room, whose description greets each miner.
rooms:
  - id: pit
    name: The Diamond Mine
    description: >-
      Somewhere far below this grassy hill there are diamonds. To start digging, type "drill" and then "use down". Sums
      charge your tools, and there is never any hurry. Type "help mine" to learn more, "keys" to play with the arrow
      keys in a terminal, or "home" to leave.

maths:
  # The least and the greatest number in a sum, for each of the eight bands from the top.
  ranges:
    - [1, 10]
    - [11, 100]
    - [101, 1000]
    - [1001, 5000]
    - [5001, 10000]
    - [10001, 50000]
    - [50001, 100000]
    - [100001, 200000]
  # How many numbers the drill's sums have, by band. The pickaxe always has two, and TNT one more than the drill.
  terms: [2, 2, 3, 3, 4, 4, 5, 5]
  # The grid on which a sum is worked. Fewer cells mean larger text.
  columns: 40
  rows: 9
  # The text, and the background of each kind of cell. They must contrast by at least 7 to 1.
  colours:
    text: '#0a1a4a'
    plain: '#fff6dc'
    input: '#8ff0f5'
    highlight: '#ffe94d'
    highlightedInput: '#8df08d'

mine:
  # Changing any of these three makes a new mine. The mantle is the rows at the bottom that nothing can break.
  columns: 64
  rows: 64
  mantle: 4
  # The power that a player may choose. It sets the kind of sum, and how much charge the sum gives.
  power: { least: 1, most: 7 }
  # TNT sits at the 0. Power 3, say, clears the cells numbered 1, 2 and 3.
  blast:
    - 7 6 5 5 5 6 7
    - 6 5 4 3 4 5 6
    - 5 4 2 1 2 4 5
    - 5 3 1 0 1 3 5
    - 5 4 2 1 2 4 5
    - 6 5 4 3 4 5 6
    - 7 6 5 5 5 6 7
  # A treasure is a mineral, a fossil or an artifact. Its age is the band in which it lies, and every band needs all
  # three kinds. An item of weight 4 turns up four times as often as one of weight 1; collections can have weights too.
  # Journals know a collection by its id and an item by its name, so keep those once people have played.
  collections:
    # Minerals: the deeper, the more precious.
    - id: river-stones
      name: River stones
      kind: mineral
      age: 1
      achievement: Pebble Picker
      items:
        - { name: flint, weight: 4 }
        - { name: sandstone, weight: 4 }
        - { name: milky quartz, weight: 3 }
        - { name: chalk, weight: 3 }
    - id: building-stones
      name: Building stones
      kind: mineral
      age: 2
      achievement: Stone Mason
      items:
        - { name: limestone, weight: 4 }
        - { name: slate, weight: 4 }
        - { name: granite, weight: 3 }
        - { name: marble, weight: 2 }
    - id: metal-ores
      name: Metal ores
      kind: mineral
      age: 3
      achievement: Ore Spotter
      items:
        - { name: haematite, weight: 4 }
        - { name: fool's gold, weight: 4 }
        - { name: galena, weight: 3 }
        - { name: malachite, weight: 2 }
    - id: volcano-glass
      name: Volcano glass
      kind: mineral
      age: 4
      achievement: Lava Lover
      items:
        - { name: black obsidian, weight: 4 }
        - { name: pumice, weight: 4 }
        - { name: snowflake obsidian, weight: 2 }
        - { name: rainbow obsidian, weight: 1 }
    - id: quartz-crystals
      name: Quartz crystals
      kind: mineral
      age: 5
      achievement: Crystal Gazer
      items:
        - { name: rose quartz, weight: 4 }
        - { name: amethyst, weight: 3 }
        - { name: smoky quartz, weight: 3 }
        - { name: tiger's eye, weight: 2 }
    - id: stones-of-many-colours
      name: Stones of many colours
      kind: mineral
      age: 6
      achievement: Rainbow Maker
      items:
        - { name: garnet, weight: 4 }
        - { name: turquoise, weight: 3 }
        - { name: lapis lazuli, weight: 2 }
        - { name: opal, weight: 1 }
    - id: crown-jewels
      name: Crown jewels
      kind: mineral
      age: 7
      achievement: Royal Jeweller
      items:
        - { name: topaz, weight: 4 }
        - { name: sapphire, weight: 3 }
        - { name: emerald, weight: 2 }
        - { name: ruby, weight: 2 }
    - id: diamonds
      name: Diamonds
      kind: mineral
      age: 8
      achievement: Diamond Quester
      items:
        - { name: white diamond, weight: 5 }
        - { name: yellow diamond, weight: 4 }
        - { name: pink diamond, weight: 2 }
        - { name: blue diamond, weight: 1 }

    # Fossils: the deeper, the older.
    - id: ice-age-giants
      name: Ice Age giants
      kind: fossil
      age: 1
      achievement: Mammoth Tracker
      items:
        - { name: giant deer antler, weight: 4 }
        - { name: mammoth tooth, weight: 3 }
        - { name: cave bear claw, weight: 3 }
        - { name: woolly rhino bone, weight: 2 }
    - id: life-after-the-dinosaurs
      name: Life after the dinosaurs
      kind: fossil
      age: 2
      achievement: Time Traveller
      items:
        - { name: fossil palm leaf, weight: 4 }
        - { name: megalodon tooth, weight: 3 }
        - { name: ant in amber, weight: 2 }
        - { name: dawn horse jaw, weight: 2 }
    - id: last-dinosaurs
      name: The last dinosaurs
      kind: fossil
      age: 3
      achievement: Dinosaur Detective
      items:
        - { name: dinosaur poo, weight: 4 }
        - { name: dinosaur eggshell, weight: 4 }
        - { name: Triceratops horn, weight: 2 }
        - { name: Tyrannosaurus tooth, weight: 1 }
    - id: jurassic-seas
      name: Jurassic seas
      kind: fossil
      age: 4
      achievement: Sea Dragon Seeker
      items:
        - { name: ammonite, weight: 5 }
        - { name: belemnite, weight: 4 }
        - { name: ichthyosaur paddle, weight: 2 }
        - { name: plesiosaur neck bone, weight: 2 }
    - id: coal-swamps
      name: Coal swamps
      kind: fossil
      age: 5
      achievement: Swamp Explorer
      items:
        - { name: fossil fern, weight: 5 }
        - { name: scale tree bark, weight: 4 }
        - { name: giant millipede track, weight: 2 }
        - { name: griffinfly wing, weight: 1 }
    - id: age-of-fishes
      name: The age of fishes
      kind: fossil
      age: 6
      achievement: Fossil Fisher
      items:
        - { name: horn coral, weight: 4 }
        - { name: lamp shell, weight: 4 }
        - { name: lungfish tooth, weight: 2 }
        - { name: Dunkleosteus armour plate, weight: 1 }
    - id: first-sea-creatures
      name: The first sea creatures
      kind: fossil
      age: 7
      achievement: Trilobite Tamer
      items:
        - { name: trilobite, weight: 5 }
        - { name: graptolite, weight: 4 }
        - { name: sea scorpion claw, weight: 2 }
        - { name: Anomalocaris arm, weight: 1 }
    - id: dawn-of-life
      name: The dawn of life
      kind: fossil
      age: 8
      achievement: First Finder
      items:
        - { name: stromatolite, weight: 5 }
        - { name: Dickinsonia print, weight: 3 }
        - { name: Charnia frond, weight: 2 }
        - { name: Kimberella trail, weight: 2 }

    # Artifacts: things that people made, from last summer back to the Stone Age.
    - id: lost-in-the-garden
      name: Lost in the garden
      kind: artifact
      age: 1
      achievement: Garden Tidier
      items:
        - { name: bottle top, weight: 5 }
        - { name: bent teaspoon, weight: 4 }
        - { name: glass marble, weight: 3 }
        - { name: toy dinosaur, weight: 2 }
    - id: victorian-attic
      name: The Victorian attic
      kind: artifact
      age: 2
      achievement: Attic Rummager
      items:
        - { name: ink bottle, weight: 4 }
        - { name: slate pencil, weight: 4 }
        - { name: tin soldier, weight: 3 }
        - { name: silver thimble, weight: 2 }
    - id: castles-and-knights
      name: Castles and knights
      kind: artifact
      age: 3
      achievement: Castle Keeper
      items:
        - { name: horseshoe, weight: 4 }
        - { name: castle key, weight: 3 }
        - { name: knight's spur, weight: 2 }
        - { name: pilgrim's badge, weight: 2 }
    - id: viking-hoard
      name: The Viking hoard
      kind: artifact
      age: 4
      achievement: Longship Captain
      items:
        - { name: antler comb, weight: 4 }
        - { name: amber bead, weight: 4 }
        - { name: bone ice skate, weight: 2 }
        - { name: silver arm ring, weight: 1 }
    - id: roman-villa
      name: The Roman villa
      kind: artifact
      age: 5
      achievement: Friend of Rome
      items:
        - { name: mosaic tile, weight: 5 }
        - { name: oil lamp, weight: 3 }
        - { name: silver denarius, weight: 3 }
        - { name: roof tile with a paw print, weight: 2 }
    - id: greece-and-china
      name: Greece and China
      kind: artifact
      age: 6
      achievement: Silk Road Trader
      items:
        - { name: painted olive jar, weight: 4 }
        - { name: bronze mirror, weight: 3 }
        - { name: owl coin, weight: 2 }
        - { name: jade disc, weight: 2 }
    - id: egypt-and-sumer
      name: Egypt and Sumer
      kind: artifact
      age: 7
      achievement: Royal Scribe
      items:
        - { name: scarab charm, weight: 4 }
        - { name: clay tablet of sums, weight: 3 }
        - { name: senet game piece, weight: 3 }
        - { name: cylinder seal, weight: 2 }
    - id: stone-age
      name: The Stone Age
      kind: artifact
      age: 8
      achievement: Cave Painter
      items:
        - { name: hand axe, weight: 4 }
        - { name: red ochre crayon, weight: 4 }
        - { name: bone needle, weight: 3 }
        - { name: bird bone flute, weight: 1 }
