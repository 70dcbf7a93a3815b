import "../styles/lampbearer.scss";
import { api } from "./api";
import { register as creatureActions } from "./actions/creatures/register";
import { register as delveActions } from "./actions/delve/register";
import { register as demoActions } from "./actions/demo/register";
import { register as fireActions } from "./actions/fire/register";
import { register as harmActions } from "./actions/harm/register";
import { register as lampActions } from "./actions/lamps/register";
import { register as rollActions } from "./actions/rolls/register";
import { register as caveApp } from "./apps/caves/register";
import { register as delveApp } from "./apps/delve/register";
import { register as hotbar } from "./apps/hotbar/register";
import { register as importApp } from "./apps/import/register";
import { register as lampApp } from "./apps/lamps/register";
import { register as lightApp } from "./apps/light/register";
import { register as apps } from "./apps/register";
import { register as rollApp } from "./apps/rolls/register";
import { register as searchApp } from "./apps/search/register";
import { register as settings } from "./apps/settings/register";
import { register as sheets } from "./apps/sheets/register";
import { register as tracker } from "./apps/tracker/register";
import { register as welcome } from "./apps/welcome/register";
import { register as badge } from "./canvas/badge/register";
import { register as fog } from "./canvas/fog/register";
import { register as ruler } from "./canvas/ruler/register";
import { register as data } from "./data/register";
import { register as fight } from "./documents/fight/register";
import { register as documents } from "./documents/register";
import { register as host } from "./host/register";
import { register as scene } from "./scene/register";

/** Lowest layer first. Listeners to one event run in this order. */
const PARTS = [
  host,
  data,
  documents,
  fight,
  scene,
  creatureActions,
  delveActions,
  demoActions,
  fireActions,
  harmActions,
  lampActions,
  rollActions,
  apps,
  caveApp,
  delveApp,
  hotbar,
  importApp,
  lampApp,
  lightApp,
  rollApp,
  searchApp,
  settings,
  sheets,
  tracker,
  welcome,
  badge,
  fog,
  ruler,
];

Hooks.once("init", () => {
  for (const register of PARTS) register();
  Object.assign(game.system, { api });
});
