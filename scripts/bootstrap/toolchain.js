import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { environment, root, toolchain } from "./paths.js";
import { run, say } from "./run.js";
import { unlessDone } from "./stamp.js";

const rattler = "py-rattler==0.30.0";
const installMicromamba = `
import asyncio, sys
from rattler import VirtualPackage, install, solve
async def main():
    machine = VirtualPackage.detect()
    packages = await solve(["conda-forge"], ["micromamba=2.9"], virtual_packages=machine)
    await install(packages, sys.argv[1], show_progress=False)
asyncio.run(main())
`;

/** Fetches a micromamba of our own, and returns its path. */
async function ownMicromamba() {
  const folder = join(toolchain, "micromamba");
  await unlessDone(join(folder, ".stamp"), [root, rattler, installMicromamba], async () => {
    say("Downloading micromamba from conda-forge, with py-rattler from PyPI (about 40 MB)");
    rmSync(folder, { recursive: true, force: true });
    const library = join(folder, "rattler");
    const pip = ["-m", "pip", "install", "--quiet", "--only-binary=:all:", "--target", library];
    await run("python3", [...pip, rattler]);
    const env = { ...process.env, PYTHONPATH: library, RATTLER_CACHE_DIR: join(folder, "cache") };
    await run("python3", ["-c", installMicromamba, join(folder, "env")], { env });
  });
  process.env.MAMBA_ROOT_PREFIX = join(toolchain, "downloads");
  return join(folder, "env/bin/micromamba");
}

async function createEnvironment() {
  say("Installing the compilers and libraries of environment.yml in .toolchain/");
  console.error(
    "    This downloads about 750 MB from conda-forge and takes about 4.5 GB of disk.\n" +
      "    If it is interrupted, run the same command again: finished downloads are kept.",
  );
  const installer =
    ["micromamba", "mamba", "conda"].find((name) => spawnSync(name, ["--version"]).status === 0) ??
    (await ownMicromamba());
  rmSync(environment, { recursive: true, force: true });
  await run(installer, ["env", "create", "--yes", "-p", environment, "-f", "environment.yml"]);
}

/** Brings the toolchain up to date, and makes it the one that child processes use. */
export async function enterToolchain() {
  // An environment has its own path written into it, so a moved checkout needs a new one.
  const inputs = [root, readFileSync("environment.yml", "utf8")];
  await unlessDone(join(environment, ".stamp"), inputs, createEnvironment);

  const programs = [join(environment, "bin"), join(root, "node_modules/.bin")];
  process.env.PATH = [...programs, process.env.PATH].join(delimiter);
  process.env.CCACHE_DIR = join(toolchain, "ccache");
  process.env.EM_CACHE = join(toolchain, "emscripten-cache");
}
