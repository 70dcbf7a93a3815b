import { parseArgs } from "node:util";
import { CommandError, messageOf } from "./command-error";
import { findSystemsFolder, systemsFolderIn, typedPath } from "./data-folder";
import { builtSystem, install } from "./install";
import { readScene } from "./read-scene";
import { survey } from "./survey";
import { caveatsOf, tableOf } from "./survey-table";

const USAGE = `Usage:
  lampbearer install [data folder]       copy the system into Foundry's Data/systems/lampbearer
  lampbearer survey scene.json [--json]  list the light on each token of an exported scene`;

function runInstall(folder?: string): void {
  const systems = folder === undefined ? findSystemsFolder() : systemsFolderIn(typedPath(folder));
  console.log(
    `Installed in ${install(builtSystem(), systems)}. Restart Foundry, then create a Lampbearer world.`,
  );
}

function runSurvey(path: string | undefined, asJson: boolean): void {
  if (path === undefined) throw new CommandError("Name a scene file: survey scene.json [--json]");
  const scene = readScene(path);
  const rows = survey(scene);
  for (const caveat of caveatsOf(scene, rows)) console.error(caveat);
  console.log(asJson ? JSON.stringify(rows, null, 2) : tableOf(rows));
}

function main(): void {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { json: { type: "boolean", default: false }, help: { type: "boolean", short: "h" } },
  });
  const [command, path, extra] = positionals;
  if (values.help || command === undefined) console.log(USAGE);
  else if (extra !== undefined)
    throw new CommandError(`"${extra}" is one path too many. Quote a path that has spaces.`);
  else if (command === "install") runInstall(path);
  else if (command === "survey") runSurvey(path, values.json);
  else throw new CommandError(`There is no command "${command}". The commands are install and survey.`);
}

try {
  main();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
