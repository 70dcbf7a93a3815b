import "../styles/lampbearer.scss";
import { api } from "./api";
import { registerCaves } from "./caves/register";
import { registerCombat } from "./combat/register";
import { registerDelve } from "./delve/register";
import { registerDemo } from "./demo/register";
import { registerHost } from "./host/register";
import { registerImport } from "./import/register";
import { registerInventory } from "./inventory/register";
import { registerLamps } from "./lamps/register";
import { registerLight } from "./light/register";
import { registerModel } from "./model/register";
import { registerParty } from "./party/register";
import { registerRolls } from "./rolls/register";
import { registerSettings } from "./settings/register";
import { registerSheets } from "./sheets/register";

/** None depends on another's having run, so they are in the order of the alphabet. */
const FEATURES = [
  registerCaves,
  registerCombat,
  registerDelve,
  registerDemo,
  registerHost,
  registerImport,
  registerInventory,
  registerLamps,
  registerLight,
  registerModel,
  registerParty,
  registerRolls,
  registerSettings,
  registerSheets,
];

Hooks.once("init", () => {
  for (const register of FEATURES) register();
  Object.assign(game.system, { api });
});
