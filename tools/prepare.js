import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// `npm install --global --install-links <git URL>` runs this in a clone without installing the build tools there.
if (!existsSync("node_modules/vite")) {
  execSync("npm ci --global=false --prefix=. --include=dev --ignore-scripts", { stdio: "inherit" });
}
execSync("npm run -s --global=false --prefix=. build", { stdio: "inherit" });
