export const SYSTEM_ID = "lampbearer";

/** The id that a compendium entry has, from its slug: "burning-oil" is "burningOil000000". */
export function documentId(slug: string): string {
  const camelCase = slug.replace(/-(\w)/g, (_dash, letter: string) => letter.toUpperCase());
  return camelCase.padEnd(16, "0").slice(0, 16);
}

export function packUuid(pack: string, documentName: string, slug: string): string {
  return `Compendium.${SYSTEM_ID}.${pack}.${documentName}.${documentId(slug)}`;
}
