import { buildCommand } from "./command";
import { buildSystem } from "./system";
import { buildZip } from "./zip";

await buildSystem();
buildZip();
await buildCommand();
