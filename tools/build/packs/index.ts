export async function buildPacks(): Promise<void> {}
