import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
export const RELEASE = fileURLToPath(new URL("../../release", import.meta.url));
