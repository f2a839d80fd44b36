import { readFileSync } from "node:fs";
import { join } from "node:path";
import { environment, root } from "./bootstrap/paths.js";
import { run, say } from "./bootstrap/run.js";
import { unlessDone } from "./bootstrap/stamp.js";

const common = [
  "-GNinja",
  "--log-level=WARNING",
  "-DCMAKE_BUILD_TYPE=Release",
  "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache",
];

async function buildTree(folder: string, program: string, args: string[], targets: string[]) {
  const inputs = [root, readFileSync("environment.yml", "utf8"), ...args];
  await unlessDone(join(folder, ".stamp"), inputs, () =>
    run(program, [...args, "--fresh", "-S.", `-B${folder}`]),
  );
  await run("cmake", ["--build", folder, "--target", ...targets]);
}

export async function buildNative(...targets: string[]): Promise<void> {
  say(`Building the native engine (${targets.join(", ")})`);
  const args = [
    ...common,
    "-DCMAKE_CXX_COMPILER=clang++",
    `-DCMAKE_PREFIX_PATH=${environment}`,
    `-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=${join(root, "build/bin")}`,
    ...(process.platform === "linux" ? ["-DCMAKE_LINKER_TYPE=LLD"] : []),
  ];
  await buildTree("build/native", "cmake", args, targets);
}

export async function buildWasm(): Promise<void> {
  say("Building the WebAssembly engine");
  await buildTree("build/wasm", "emcmake", ["cmake", ...common], ["all"]);
}
