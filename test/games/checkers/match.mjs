/** Plays a game out between two functions from a history to a move. A draw is claimed as soon as it can be. */
export function playOut(game, players, start = game.start) {
  const history = [start];
  for (;;) {
    const position = history.at(-1);
    const outcome = game.outcome(position);
    if (outcome || game.drawClaim(history)) return { winner: outcome?.winner, history };
    history.push(game.play(position, players[game.turn(position)](history)));
  }
}

/** Games between two functions from a history and dice to a move, changing colours. Counts from the first's side. */
export function match(game, Dice, players, games) {
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (let seed = 0; seed < games; seed++) {
    const dice = Dice.seeded(seed);
    const seat = seed % 2;
    const seated = (seat === 0 ? players : players.toReversed()).map((player) => (history) => player(history, dice));
    const { winner } = playOut(game, seated);
    if (winner === undefined) tally.drawn += 1;
    else tally[winner === seat ? 'won' : 'lost'] += 1;
  }
  return tally;
}

export const computer = (game, level) => (history, dice) => game.computerMove(history, level, dice.below(2 ** 32));
export const randomMover = (game) => (history, dice) => dice.pick(game.moves(history.at(-1)));
