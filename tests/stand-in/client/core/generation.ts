const query = new URLSearchParams(location.search);

export const seat = query.get("user") ?? "gm";
export const generation = Number(query.get("generation") ?? 14);
export const noCanvas = query.has("noCanvas");
/** Nobody will look at the map. Every drawing call is still made, but on one pixel that is never shown. */
export const unseen = query.has("unseen");
export const theme = query.get("theme") ?? "dark";

/** Members that only one generation has, for spreading into an object. */
export const v13 = (members) => (generation === 13 ? members : {});
export const v14 = (members) => (generation === 14 ? members : {});
