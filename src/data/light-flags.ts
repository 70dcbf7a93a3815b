/* Fill in: your flags under `flags.lampbearer`. */
export type SceneLightFlags = { sunlight?: boolean };
export type TokenLightFlags = { pinned?: string | null };
