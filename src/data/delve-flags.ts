export type DelveMessageFlags = { notices?: string[] };
export type TokenDelveFlags = { darkSince?: number | null };
export type DelveState = { turns?: number };
