export const HELP = [
  'Checkers, or English draughts, is a game for two. Type "sit" at a board. The game starts when both seats are ' +
    'taken, and Black moves first. Anyone else can type "watch".',
  'The dark squares are numbered from 1 to 32: "board numbers" shows them. Type "move 11-15" to move a piece from ' +
    '11 to 15, or "move 3,3 4,4" to give each square as its column, then its row. "moves" lists what can be played.',
  'A man (b or w) steps one square diagonally forwards. It captures by jumping over an enemy piece to the empty ' +
    'square behind it. If you can capture you must, and you must keep jumping while you can: "move 9x18x27". A man ' +
    'that reaches the far row is crowned, which ends the move. A king (B or W) steps and jumps backwards too.',
  'You win when the other player cannot move. "resign" gives up. "draw" offers or accepts a draw. It also claims ' +
    'one, when a position has come up three times or each side has made 40 moves with no capture and no man moved. ' +
    'If you leave in the middle of a game, your seat is held for 5 minutes, and then you lose.',
  'To play alone, sit and type "computer easy", "computer medium" or "computer hard". "hint" suggests a move. ' +
    '"board pdn" writes the game down in PDN, which other checkers programs read, and "board load 1. 11-15 23-19" ' +
    'reads such a game in. There, 1-0 means that Black won.',
  '"board mode free" sends the referee away: anyone can then move any piece one diagonal step. Type "help board" ' +
    'for more.',
  'The board follows a ROM MUD snippet signed "dasran", which was inspired by the game code of Robert "Sembiance" ' +
    'Schultz.',
].join('\n\n');
