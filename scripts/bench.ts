import { globSync } from "node:fs";
import { run, say } from "./bootstrap/run.js";
import { build } from "./build.ts";

/** `args` go to the benchmark of whole proofs. */
export async function bench(args: string[]): Promise<void> {
  await build("benchmarks");
  for (const program of globSync("build/bin/*_bench").sort()) {
    say(`Running ${program}`);
    await run(program, []);
  }
  say("Timing whole proofs");
  await run("node", ["tests/bench/proof.ts", ...args]);
}
