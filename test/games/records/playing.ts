/** The first sits as Black. The moves are made in turn, and then the loser resigns; with no loser they agree a draw. */
export function playGame([black, white], loser, moves = ['11-15', '22-18']) {
  black.types('sit black');
  white.types('sit white');
  moves.forEach((move, index) => [black, white][index % 2].types(`move ${move}`));
  if (loser) loser.types('resign');
  else for (const player of [black, white]) player.types('draw');
}

/** The rows of the first table in the reply. */
export function rowsOf(player, line) {
  player.views();
  return player
    .types(line)
    .views()
    .find(({ kind }) => kind === 'table')?.rows;
}
