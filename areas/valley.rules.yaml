# The rules of valley.csv. Every line is optional, and so is this file.
name: The Sleeping Valley
credits: After Peter's Adventure, first created by Peter Dassow (www.z80.eu)
help: >-
  Nobody has rung the great bell for a hundred years, and the valley cannot wake without it. The bell is locked in its
  tower, across the river. The tinker has the key, the tinker wants gold, and the only gold is at the far end of the
  mine. Your bag is small, so look about on this side of the bridge before you cross it. The game is after Peter's
  Adventure, first created by Peter Dassow (www.z80.eu).
start: A1
inventory: 5
life:
  hit: 15
