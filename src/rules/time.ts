export const MINUTE = 60;
export const TURN = 10 * MINUTE;
export const HOUR = 6 * TURN;
