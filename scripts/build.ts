import { globSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { toolchain, zkm } from "./bootstrap/paths.js";
import { run, say } from "./bootstrap/run.js";
import { unlessDone } from "./bootstrap/stamp.js";
import { buildNative, buildWasm } from "./cmake.ts";

/** Changes when a matching file is edited, added or removed. */
function fingerprints(patterns: string[]): string[] {
  return globSync(patterns, { exclude: ["**/*.test.ts"] })
    .sort()
    .flatMap((path) => {
      const file = statSync(path, { throwIfNoEntry: false });
      return file?.isFile() ? [`${path} ${file.size} ${file.mtimeMs}`] : [];
    });
}

/** The first C program that zig links makes it compile musl, which no user should wait for. */
async function warmCLibrary(): Promise<void> {
  const folder = join(toolchain, "zig-cache");
  const versionAndFlags = fingerprints(["environment.yml", "engine/compiler/CMakeLists.txt"]);
  await unlessDone(join(folder, ".stamp"), versionAndFlags, async () => {
    say("Compiling the machine's C library (about half a minute)");
    const source = join(folder, "empty.c");
    mkdirSync(folder, { recursive: true });
    writeFileSync(source, "int main(void) { return 0; }\n");
    await run(zkm, ["build", source, "-o", join(folder, "empty.zkx")]);
  });
}

async function bundle(name: string, config: string, output: string, sources: string[]) {
  const inputs = fingerprints([...sources, "package.json", "package-lock.json", "tsconfig.json"]);
  await unlessDone(join(output, ".stamp"), inputs, async () => {
    say(`Bundling ${name}`);
    await run("vite", ["build", "--config", config, "--logLevel", "warn"]);
  });
}

/** Builds the product, and any other native targets along with it. */
export async function build(...otherTargets: string[]): Promise<void> {
  await buildNative("zkm", ...otherTargets);
  await warmCLibrary();
  await buildWasm();
  const appSources = ["app/**", "wasm/**", "build/wasm/*.{mjs,wasm}"];
  await bundle("the app", "app/vite.config.ts", "build/app", appSources);
  const shellSources = ["app/{desktop,client}/**"];
  await bundle("the desktop shell", "app/desktop/vite.config.ts", "build/desktop", shellSources);
}
