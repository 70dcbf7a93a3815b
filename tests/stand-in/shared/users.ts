const user = (seat, name, role, color) => ({ _id: seat.padEnd(16, "0"), name, role, color });

const GM = user("gm", "Gamemaster", 4, "#e0a040");

/** Who `?user=` logs in as. `gm2` is the same GM in a second tab. */
export const SEATS = {
  gm: GM,
  gm2: GM,
  player1: user("player1", "Player 1", 1, "#58a6d8"),
  player2: user("player2", "Player 2", 1, "#7cbf6a"),
  player3: user("player3", "Player 3", 1, "#c383d4"),
};

/** With `cogm`, another GM, who is in no world until a test creates that User. */
export const LOGINS = { ...SEATS, cogm: user("cogm", "Second GM", 4, "#d86a58") };

export type SeatName = keyof typeof LOGINS;
