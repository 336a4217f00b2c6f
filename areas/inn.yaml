# The inn where everyone begins, and an area to copy from. docs/areas.md explains every field.
# After a change, "mudwright check areas" finds mistakes and "reload inn" puts it into the running game.

name: The Kettle and Compass
credits: Written for Mudwright
startsWorld: true # New characters begin in this area...
start: taproom # ...and in this room, which is also where "home" leads.
resetMinutes: 5 # How often missing things are put back.

rooms:
  # A room needs only an id and a name. Its full id is the file's name and its own: inn:taproom.
  - id: taproom
    name: The Taproom
    # After ">-" the lines are joined up, and each player's screen wraps them to fit.
    description: >-
      You are in the taproom of the Kettle and Compass, where the beams are low and the fire has not been out in forty
      years. A painting of a college hangs over the hearth, and its flag is moving. The kitchen is north, the snug is
      east, the porch is south and the yard is west. Stairs lead up, and three steps go down to the games room. Two
      storybooks lie open on a table: type "enter stars" or "enter valley" to fall in. A miner's lamp by a hatch lights
      the way to "enter mine". If you are new here, type "look notice".
    # An exit goes one way. The room at the other end names its own way back.
    exits:
      north: kitchen
      east: snug
      south: porch
      west: yard
      up: landing
      down: games-room
    # "enter college" leads to the start of another area, here the file college.txt.
    entrances:
      college: college
      valley: valley
      stars: stars
      mine: mine
    # Details are scenery. Any of the words before the colon will do after "look".
    details:
      notice: >-
        The notice says: Welcome. Type "look" and the name of anything that catches your eye. To walk, type a direction,
        such as "north", or just "n". Type "say hello" to be heard, "help" if you are stuck, and "home" to come back to
        this room. For a tour of the town, go south twice and talk to Wren. Please wipe your feet.
      painting picture college flag: >-
        It shows a stone gateway, a lawn and a distant line of sea. A breeze is coming out of it, and the bottom of the
        frame is worn where people have climbed through. Type "enter college" to follow them.
      storybooks books book: >-
        One has a small green mechanic on its cover, and the other has a map. Type "enter stars" for the first, or
        "enter valley" for the second.
      lamp hatch mine: >-
        Cool air and the clink of a pickaxe come up through the hatch. Type "enter mine" to dig for diamonds, with
        tools that run on sums.
      fire hearth: The logs settle with a sigh. Somebody's socks are drying on the fender, and have been since spring.
      beams beam: A cushion has been nailed to the lowest beam, at the height of a tall person's forehead.
    # games:checkers comes with the server, so any area can place one.
    objects: [games:checkers]
    creatures: [innkeeper]

  - id: games-room
    name: The Games Room
    # An owner can turn games of chance off, so the description does not depend on them.
    description: >-
      Green lamps hang low over the tables in this long, quiet room, and the carpet is worn where people have stood to
      give advice. One leg of the nearest table rests on a bishop. A notice is pinned up beside a shelf of travel sets.
      Three steps lead up to the taproom.
    exits:
      up: taproom
    details:
      notice: >-
        The notice says: Type "sit at chess" to take a seat, and wait for a friend to take the other. If no friend comes,
        type "computer easy". Type "games" to see who is playing anywhere in the world, "history" to go over your old
        games, and "ladder" to see who is best. Players are asked not to eat captured pieces.
      lamps lamp: They light the tables very well, and leave faces to keep their own secrets.
      carpet: The barest patch is just behind the chair of whoever is losing.
      bishop leg: He was captured eleven years ago, and has been a great support ever since.
    objects:
      - games:chess
      - practice-board
      - games:blackjack
      - little-machine
      - tall-machine
      - { object: shelf, contains: [travel-checkers, travel-chess] }
    creatures: [dealer]

  - id: snug
    name: The Snug
    description: >-
      Two deep armchairs take up most of this little room, and books take up the rest. It smells of toast and old paper.
      A card on the mantelpiece is headed "For the comfort of our guests". The taproom is west.
    exits:
      west: taproom
    details:
      card mantelpiece: >-
        The card says: If you listen to the game with a screen reader, type "config reader on", and boards and tables
        will be put into words. "config colour off" gives plain text, and "config width 60" gives shorter lines. Type
        "config" to see all your settings. We shall remember them.
      armchairs armchair chairs: They are the kind that take a moment to get into and an afternoon to get out of.
      books: Most are about the sea. One is about turnips, and it has been read far more than the others.
    objects: [phrasebook]
    creatures: [cat]

  - id: porch
    name: The Porch
    description: >-
      Rain ticks on the porch roof and drips from the inn's sign. A long bench runs down one side, polished by years of
      people stopping for just a minute. Somebody has carved some advice into it. The taproom is north, and the town
      of Kettlewick begins at the foot of the steps to the south.
    exits:
      north: taproom
      south: town:steps # A room of another area, here the file town.yaml.
    details:
      bench advice carving: >-
        The carving says: "say" is for the room and "chat" is for the whole world. "who" shows who is about, and "tell"
        with a name reaches one of them, however far away. Below that, in smaller letters: "chat off" is for peace and
        quiet.
      sign: It shows a kettle and a compass. The needle points at the kettle.
      rain: It is the fine, steady kind that makes being indoors feel like an achievement.
    objects: [umbrella]

  - id: kitchen
    name: The Kitchen
    description: >-
      Soup mutters on the stove, and strings of onions hang from the ceiling. A slate by the sink has the day's jobs
      chalked on it. A trapdoor in the floor leads down to the cellar, and the taproom is south.
    exits:
      south: taproom
      # The long form of an exit. The other side of this door is the cellar's "up".
      down:
        to: cellar
        description: The trapdoor is oak, with a brass keyhole.
        door: trapdoor
        state: locked
        key: brass-key
    details:
      slate jobs: >-
        The slate says: One, stir soup. Two, take the pony an apple from the garden. Three, stop leaving the cellar key
        in the bedroom chest. Whoever finds it, type "unlock trapdoor", then "open trapdoor", then "down".
      soup stove: It began as leek and potato, some weeks ago, and has been gaining experience ever since.
      onions: They are hung in order of size. The cook would know if you moved one.
    objects:
      # A container can be placed with things already inside it.
      - { object: tin, contains: [biscuit, biscuit, biscuit] }
    creatures:
      # A creature can be placed with things in its hands.
      - { creature: cook, carries: [ladle] }

  - id: cellar
    name: The Cellar
    description: >-
      The air down here is cool and smells of apples. Barrels of ginger beer line the walls, fizzing quietly to
      themselves, and one wall is covered in chalk. Steps go up to the kitchen. To the west, a steep ramp leads to a
      hatch that opens only from this side.
    exits:
      up: { to: kitchen, door: trapdoor, state: locked, key: brass-key }
      # The yard has no exit back, so the trapdoor is the only way in. Nobody can be locked in, though.
      west: { to: yard, exitFlags: [one-way] }
    details:
      chalk wall: >-
        Guests who found their way down have chalked their names here. Across the top is written: You can look, carry,
        open and unlock, and that is most of adventuring. Now try the painting in the taproom. They say that the college
        was founded by a pirate.
      barrels barrel beer: They are marked Mild, Strong and Stand Well Back.
      ramp hatch: Barrels come in this way on Tuesdays. It will let you out into the yard.
    objects: [medal]

  - id: yard
    name: The Yard
    description: >-
      Moss grows between the cobbles of the yard, and a pump drips into a stone trough. A goose is in charge here. The
      stable is west, the garden is north through a gate, and the taproom is east.
    exits:
      east: taproom
      west: stable
      # A door with no key can be opened and closed by anyone.
      north: { to: garden, description: 'The gate has only a latch. Type "open gate".', door: gate, state: closed }
    details:
      pump trough: The handle squeaks on the way up and apologises on the way down.
      cobbles moss: No two cobbles are the same height, as everyone who has crossed them with a tray can tell you.
    creatures: [goose]

  - id: garden
    name: The Garden
    description: >-
      Beans climb their poles in tidy rows, and bees work their way along the lavender. An old apple tree leans on the
      wall, with a label tied to its lowest branch. The gate to the yard is south.
    exits:
      south: { to: yard, door: gate, state: closed }
    details:
      label tree branch: >-
        The label says: Windfalls are free. Type "take apple" to pick one up, "inventory" to see what you are carrying,
        and "drop apple" if it turns out to be occupied. With a basket, you can "put apple in basket".
      beans poles: They have reached the tops of the poles and are feeling about for more.
      bees lavender: The bees are much too busy to be looked at.
    # Name a thing several times to place several.
    objects: [apple, apple, apple, basket]

  - id: stable
    name: The Stable
    description: >-
      The stable is warm and dim, and the straw crackles underfoot. Swallows slip in and out over the half door. A sign
      is nailed to the only stall, with one corner chewed off. The yard is east.
    exits:
      east: yard
    details:
      sign stall: >-
        The sign says: This is Admiral. He has been fed, whatever he tells you. If you must, bring an apple from the
        garden and type "give apple to pony". Giving works on people too.
      swallows: There are five in the nest, and nearly all of each one is beak.
      straw: It is clean, deep and already in your socks.
    creatures: [pony]

  - id: landing
    name: The Landing
    description: >-
      Every floorboard on the landing has its own creak, so the innkeeper always knows who is up. A tall mirror stands
      between two windows. A bedroom lies east, and the stairs go down to the taproom.
    exits:
      east: bedroom
      down: taproom
    details:
      mirror: >-
        It is a good mirror for practising in. Try "smile", "wave" or "bow", and type "socials" for many more. For
        anything else there is "emote", as in "emote straightens an imaginary hat."
      windows window: One looks down on the yard. The goose is already looking back.
      floorboards floorboard floor: Taken at a run, they play most of a hornpipe.

  - id: bedroom
    name: The Best Bedroom
    description: >-
      The best bedroom has a sloping ceiling, a sloping floor and a bed with two books under one leg. Above the pillow
      hangs a sampler, stitched in blue wool. The landing is west.
    exits:
      west: landing
    details:
      sampler wool: >-
        The stitches say: "open chest", then "look in chest", then "take key from chest". There is a border of daisies.
        Whoever made it was tired of being asked.
      bed pillow books: The quilt is as thick as a loaf. The books are volumes one and three.
    objects:
      - { object: chest, contains: [brass-key, scarf] }

objects:
  # A name is written as it stands in a sentence. Its words, and any keywords, are what players can call it.
  - id: brass-key
    name: a brass key
    keywords: [cellar]
    type: key
    roomLine: A brass key lies here.
    description: Its paper tag says "Cellar. Belongs in the KITCHEN."

  - id: chest
    name: a sea chest
    type: container
    portable: false # Things can be carried unless you say otherwise.
    lid: { state: closed } # With "state: locked" and a "key", it locks as a door does.
    roomLine: A sea chest stands at the foot of the bed.
    description: It has been round the world twice and up the stairs once, and the stairs did the damage.

  - id: tin
    name: a round tin
    type: container
    portable: false
    lid: { state: closed }
    roomLine: A round tin sits on the dresser.
    description: The lid says "Buttons". There are crumbs all round it.

  - id: basket
    name: a wicker basket
    type: container # With no lid, it is always open.
    roomLine: A wicker basket has been left here.
    description: The handle has been mended with string, and the string has been mended with other string.

  - id: apple
    name: a red apple
    keywords: [windfall]
    roomLine: A <red>red apple</red> lies here. # Colour is an extra: the words must do without it.
    description: It has one small bruise and no tenants.

  - id: biscuit
    name: a ginger biscuit
    description: It is hard enough to prop a door open.

  - id: ladle
    name: a soup ladle
    description: It is used for serving, tasting and pointing.

  - id: scarf
    name: a striped scarf
    roomLine: A striped scarf lies here in a heap.
    description: The knitter seems to have had a great deal of wool and nobody to say when.

  - id: umbrella
    name: a green umbrella
    roomLine: A green umbrella is dripping here.
    description: Seven of its eight ribs are in excellent condition.

  - id: phrasebook
    name: a pocket phrasebook
    roomLine: A pocket phrasebook lies open here.
    description: >-
      The page is headed "Saving your breath". It says that "l" means look and "i" means inventory, that "take all"
      takes everything, and that "2.apple" means the second apple.

  - id: medal
    name: a bottle-top medal
    roomLine: A bottle-top medal on a ribbon glints here.
    description: Scratched on the back are the words "For getting into the cellar".

  - id: practice-board
    name: a battered checkers board
    keywords: [practice]
    type: game
    game: checkers # This one line makes any object a board.
    table: free # No referee: anyone may move any piece.
    portable: false
    roomLine: A battered checkers board is set out here for practice.
    description: >-
      Two of the pieces are buttons, and nobody minds what you do with any of them. For a proper game, type "board mode
      rules".

  - id: shelf
    name: a low shelf
    type: container
    portable: false
    roomLine: A low shelf runs along the wall.
    description: >-
      Its label says: Borrow one and play wherever you like. Type "take chess from shelf", carry it somewhere
      comfortable, and "drop chess".

  - id: travel-checkers
    name: a travel checkers set
    keywords: [board]
    type: game
    game: checkers
    roomLine: A travel checkers set lies open here.
    description: Each piece has a peg underneath, so that a game can outlast a rough sea or a bad loser.

  - id: travel-chess
    name: a travel chess set
    keywords: [board]
    type: game
    game: chess
    roomLine: A travel chess set lies open here.
    description: It folds up as small as a sandwich, and has twice been packed as one.

  - id: little-machine
    name: a little slot machine
    keywords: [slots]
    type: game
    game: slots
    portable: false
    # The cost of a spin, the jackpot, the reels, small wins (1 is on) and a frozen jackpot (0 lets it grow).
    values: [10, 750, 3, 1, 0]
    roomLine: A little slot machine with three reels stands in the corner.
    description: It is painted red, and was mended with parts from the kitchen clock. It still strikes at noon.

  - id: tall-machine
    name: a tall slot machine
    keywords: [slots]
    type: game
    game: slots
    portable: false
    values: [20, 2500, 5, 1, 0]
    roomLine: A tall slot machine with five reels hums to itself.
    description: >-
      Mrs Pennywhistle has stuck a label on it: This machine keeps more than it gives. How do you think we paid for the
      carpet?

creatures:
  - id: innkeeper
    name: Mrs Pennywhistle
    keywords: [innkeeper, keeper]
    sex: female
    roomLine: Mrs Pennywhistle, the innkeeper, is polishing a mug that is already clean.
    description: >-
      She has a pencil behind each ear and has never forgotten a face. Seeing that yours is a curious one, she tips her
      head towards the notice, and then towards the checkers board. Type "help checkers" to learn the game.

  - id: dealer
    name: Mr Tumblewick
    keywords: [dealer]
    sex: male
    dealer: true # High dice can be played wherever he is.
    roomLine: Mr Tumblewick, the dealer, is straightening his cuffs.
    description: >-
      He keeps his sleeves short, so that everyone can see there is nothing up them. He has two dice in his waistcoat
      pocket, and is equally sorry whoever loses.

  - id: cook
    name: the cook
    sex: male
    roomLine: The cook is frowning into the soup.
    description: He is floury to the elbows. Every so often he pats his pockets for a key, and sighs.

  - id: cat
    name: a ginger cat
    sex: female
    roomLine: A ginger cat is asleep in the better armchair.
    description: One ear follows you round the room. The rest of her is off duty. You could try "pat cat".

  - id: goose
    name: a grey goose
    sex: female
    roomLine: A grey goose is inspecting the cobbles.
    description: She looks you up and down, and lets you off with a warning. It might be wise to "bow to goose".

  - id: pony
    name: a stout pony
    keywords: [admiral]
    sex: male
    roomLine: A stout pony leans over the stall, looking as hungry as he can.
    description: He is the shape of a barrel and the colour of toast. He is watching your pockets.

# "help" and any of a page's keywords shows it. The first keyword is the one that "help topics" lists.
help:
  # This page is shown before login. The server follows it with how to log in.
  - keywords: [greeting]
    # After "|-" the line breaks are kept.
    text: |-
      Welcome to the Kettle and Compass.
      The fire is lit, the checkers board is set out, and there is room for one more.

  - keywords: [inn, start, newbie]
    text: >-
      The Kettle and Compass is where everyone begins. Nothing here can hurt you, and nothing you do can spoil it. Walk
      about, and look at whatever the rooms mention: most of it has something to teach. For a first adventure, find a
      way into the cellar. The slate in the kitchen will start you off. For a quieter time, the games room is down the
      steps from the taproom. Wherever you are, "home" brings you back to the taproom.

  - keywords: [college, pirate]
    text: |-
      The college is a small adventure, told in the first person. Type "enter college" in the taproom to begin.

      Its founder was a pirate, and her cave is still there to be found. The clues are in the places themselves, starting with the porter's lodge. Walk with "north", "east", "south" and "west". Use "take", "drop" and "inventory" for the things you find. Not every path leads back the way it came, so a map is worth making.

      Type "home" to return to the inn. Your own belongings are put aside while you are in the college, and handed back when you leave. The college's things are shared by everyone, and stay there: you put them down as you go home, or after 30 minutes away from the game.

      The game and its file format come from a course exercise whose author is not named. This college and its pirate were written for Mudwright.

# An area can add socials. One sentence serves every viewer: "You toast Bo", "Ada toasts you".
socials:
  - name: toast
    alone: '{Actor} {raise} a mug of ginger beer to the company.'
    atTarget: '{Actor} {raise} a mug of ginger beer to {target}.'
