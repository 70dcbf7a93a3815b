export type RollMessageFlags = { damage?: number };
export type TokenHarmFlags = { searedRounds?: number };
