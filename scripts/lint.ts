import { globSync } from "node:fs";
import { root } from "./bootstrap/paths.js";
import { Failure, run, say, status } from "./bootstrap/run.js";
import { buildNative } from "./cmake.ts";
import { folderRuleBreaches } from "./folder-rule.ts";

const cAndCpp = () => globSync("{engine,wasm,tests,examples}/**/*.{h,c,cc}");

const succeeds = async (program: string, ...args: string[]) => (await status(program, args)) === 0;

async function folderRule(): Promise<boolean> {
  const breaches = folderRuleBreaches(root);
  for (const breach of breaches) console.error(breach);
  return breaches.length === 0;
}

async function clangTidy(): Promise<boolean> {
  // For the compile commands and the generated headers.
  await buildNative("zkm");
  const ours = `^${RegExp.escape(root)}/(engine|wasm|tests)/`;
  return succeeds("run-clang-tidy", "-quiet", "-p", "build/native", ours);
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
