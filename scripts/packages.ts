import { existsSync, readFileSync } from "node:fs";
import { run, say } from "./bootstrap/run.js";

type Packages = Record<string, { version: string; optional?: boolean }>;

const packagesIn = (lockfile: string): Packages =>
  JSON.parse(readFileSync(lockfile, "utf8")).packages;

// npm writes this last. Unlike a stamp of ours, it stays true when a developer adds a package.
const installedList = "node_modules/.package-lock.json";

function areInstalled(): boolean {
  if (!existsSync(installedList)) return false;
  const installed = packagesIn(installedList);
  return Object.entries(packagesIn("package-lock.json")).every(([folder, wanted]) => {
    const found = installed[folder];
    return found ? found.version === wanted.version : folder === "" || wanted.optional;
  });
}

export async function installPackages(): Promise<void> {
  if (areInstalled()) return;
  say("Installing the npm packages of package-lock.json (about 150 MB to download)");
  await run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"]);
}
