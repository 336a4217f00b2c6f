# One room with all that the crash harness plays with. Nothing in it moves or comes back by itself.
name: The Bazaar
resetMinutes: never
rooms:
  - id: hall
    name: The Hall
    objects:
      [
        amber,
        beryl,
        coral,
        garnet,
        jade,
        opal,
        pearl,
        topaz,
        ada,
        bea,
        cal,
        dov,
        games:chess,
        { object: hoard, count: 4 },
      ]
    creatures: [{ creature: baker, carries: [loaf] }, reaper]
objects:
  - { id: amber, name: an amber, type: gem, cost: 20 }
  - { id: beryl, name: a beryl, type: gem, cost: 21 }
  - { id: coral, name: a coral, type: gem, cost: 22 }
  - { id: garnet, name: a garnet, type: gem, cost: 23 }
  - { id: jade, name: a jade, type: gem, cost: 24 }
  - { id: opal, name: an opal, type: gem, cost: 25 }
  - { id: pearl, name: a pearl, type: gem, cost: 26 }
  - { id: topaz, name: a topaz, type: gem, cost: 27 }
  - { id: loaf, name: a loaf, type: food, cost: 6 }
  - { id: hoard, name: a hoard, type: money, values: { gold: 1000 } }
  # A machine for each trader, so that a jackpot tells of one player's pulls.
  - { id: ada, name: machine one, game: slots, portable: false, values: [10, 750, 3, 1, 0] }
  - { id: bea, name: machine two, game: slots, portable: false, values: [10, 750, 3, 1, 0] }
  - { id: cal, name: machine three, game: slots, portable: false, values: [10, 750, 3, 1, 0] }
  - { id: dov, name: machine four, game: slots, portable: false, values: [10, 750, 3, 1, 0] }
creatures:
  - { id: baker, name: the baker, level: 20, flags: [sentinel] }
  - id: reaper
    name: the reaper
    level: 20
    flags: [sentinel]
    programs: [{ trigger: speech, argument: farewell, program: reap }]
shops:
  - { keeper: baker, buys: [food, gem], buyPercent: 100, sellPercent: 100 }
programs:
  - { id: reap, code: mob damage $n 5000 5000 kill }
