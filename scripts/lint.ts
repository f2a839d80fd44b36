import { globSync } from "node:fs";
import { join } from "node:path";
import { root } from "./bootstrap/paths.js";
import { Failure, run, say, status } from "./bootstrap/run.js";
import { buildNative, buildWasm } from "./cmake.ts";
import { folderRuleBreaches } from "./folder-rule.ts";

const cAndCpp = () => globSync("{engine,wasm,tests,examples}/**/*.{h,c,cc}");

const succeeds = async (program: string, ...args: string[]) => (await status(program, args)) === 0;

async function folderRule(): Promise<boolean> {
  const breaches = folderRuleBreaches(root);
  for (const breach of breaches) console.error(breach);
  return breaches.length === 0;
}

function tidy(tree: string, folder: string, flags: string[]): Promise<boolean> {
  // Without carets the compiler stops counting the warnings that it hides in libraries' headers.
  const extra = ["-fno-caret-diagnostics", ...flags].map((flag) => `-extra-arg=${flag}`);
  const files = `^${RegExp.escape(join(root, folder))}/`;
  return succeeds("run-clang-tidy", "-quiet", "-p", tree, ...extra, files);
}

async function clangTidy(): Promise<boolean> {
  // For the compile commands and the generated headers.
  await buildNative("zkm");
  await buildWasm();
  const native = await tidy("build/native", "engine", []);
  // What em++ adds to a command before it calls Clang.
  const wasm = await tidy("build/wasm", "wasm", [
    "--target=wasm32-unknown-emscripten",
    `--sysroot=${process.env.EM_CACHE}/sysroot`,
    "-iwithsysroot/include/compat",
  ]);
  return native && wasm;
}

const checks: Record<string, () => Promise<boolean>> = {
  "the folder rule": folderRule,
  "clang-format": () => succeeds("clang-format", "--dry-run", "--Werror", ...cAndCpp()),
  Biome: () => succeeds("biome", "check", "--error-on-warnings"),
  tsc: () => succeeds("tsc"),
  ShellCheck: () => succeeds("shellcheck", ".ci/run"),
  "clang-tidy": clangTidy,
};

export async function lint(): Promise<void> {
  const failed = [];
  for (const [name, check] of Object.entries(checks)) {
    say(`Checking with ${name}`);
    if (!(await check())) failed.push(name);
  }
  if (failed.length > 0) throw new Failure(`these checks failed: ${failed.join(", ")}`);
  say("Every check passed");
}

export async function format(): Promise<void> {
  await run("clang-format", ["-i", ...cAndCpp()]);
  await run("biome", ["check", "--write", "--linter-enabled=false"]);
}
