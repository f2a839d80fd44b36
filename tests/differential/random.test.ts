// Random programs must print and exit as under qemu-riscv32, in both instruction sets.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { needTool } from "../support/reference-tools.ts";
import { run, tempFolder } from "../support/zkm.ts";
import { randomC } from "./random/c-program.ts";
import { times } from "./random/dice.ts";
import { randomInstructions } from "./random/instructions.ts";
import { buildReference, lowered, runToExit } from "./reference.ts";

const seeds = times(Number(process.env.ZKM_SEEDS ?? 4), (seed) => seed);

describe.for([
  { name: "random C", generate: randomC },
  { name: "random RV32IMA", generate: randomInstructions },
])("$name", ({ generate }) => {
  test.for(seeds)("behaves as under qemu with seed %i", async (seed, context) => {
    const qemu = needTool(context, "qemu");
    const source = join(tempFolder({ "main.c": generate(seed) }), "main.c");
    const elf = await buildReference(source);
    const expected = await run(qemu, [elf]);
    expect(expected.status, "the generated program crashed").not.toBeNull();
    expect(new Set(expected.stdout.split("\n")).size).toBeGreaterThan(20);

    const own = [source, `-O${seed % 4}`];
    for (const program of [own, [await lowered(own)], [elf]]) {
      const actual = await runToExit(program);
      expect(actual.stdout, `${program} said ${actual.stderr}`).toBe(expected.stdout);
      expect(actual.report).toMatchObject({ outcome: "exit", exit_code: expected.status });
    }
  });
});
