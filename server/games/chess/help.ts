export const HELP = [
  'Chess is a game for two. Type "sit" at a board. The game starts when both seats are taken, and White moves ' +
    'first. Anyone else can type "watch". Type "computer" to play against the computer.',
  'The files are a to h and the ranks 1 to 8. The letters are K for king, Q queen, R rook, B bishop, N knight and ' +
    "P pawn. White's are capitals.",
  'Type "move e4" or "move Nf3", or give both squares: "move e2e4". Castle with "move O-O" on the king\'s side and ' +
    '"move O-O-O" on the queen\'s. Say what a pawn becomes: "move e8=Q". Where a bishop and the pawn on file b can ' +
    'both capture, a capital B means the bishop. "moves" lists what can be played.',
  'You win by checkmate. The game is drawn by stalemate, when neither side has the pieces to give mate, when a ' +
    'position comes up five times, or when each side has made 75 moves with no capture and no pawn moved. "draw" ' +
    'offers or accepts a draw. It also claims one, once a position has come up three times or after 50 such moves. ' +
    '"resign" gives up.',
  '"board fen" writes down the position and "board pgn" the game. Type "help board" for more.',
  'The rules come from chess.js, by Jeff Hlywa (BSD 2-Clause licence).',
].join('\n\n');
