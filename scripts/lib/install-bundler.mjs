// Trunk's first step: installs the packages that its last step needs, so that a fresh clone builds.

import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
if (!Object.keys(dependencies).every((name) => existsSync(`node_modules/${name}`))) {
  execSync("npm ci --omit=dev --no-audit --no-fund", { stdio: "inherit" });
}
