# The settings of this world. Mudwright reads them whenever you name this folder, as in "mudwright serve .".
# To use a setting that starts with #, remove the # and the space after it. Then stop the server and start it again.

# What lists of MUDs are told that your world is called.
listing.name: Puffin Rock

# May players attack and rob each other?
combat.pvp: false

# Close blackjack, dice and slot machines, as a school might.
# games.chance: false

# Start new players somewhere else: an area's file name, a colon, and a room's id.
# world.start: lighthouse:jetty

# How many may be connected from one address. A whole school often shares one.
# limits.connectionsPerAddress: 200
