// C programs must print and exit on the machine as they do under qemu-riscv32.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { needTool } from "../support/reference-tools.ts";
import { run, tempFolder } from "../support/zkm.ts";
import { buildReference, lowered, runToExit } from "./reference.ts";

const programs = join(import.meta.dirname, "qemu");
const files = { "notes/first.txt": "one line\r\nand another" };
const input = "-9007199254740993 3.14159 pi\n42 -1e-7 tiny\n1234567890123 6.02e3 large\n";
const args = ["plain", "", "with a space", "naïve"];

test.for(readdirSync(programs))("%s behaves as under qemu", async (name, context) => {
  const qemu = needTool(context, "qemu");
  const source = join(programs, name);
  const elf = await buildReference(source);
  const expected = await run(qemu, [elf, ...args], { cwd: tempFolder(files), input });
  expect(expected.stdout).not.toBe("");

  const folder = tempFolder(files);
  for (const program of [[source, "-O0"], [source, "-O2"], [await lowered([source])], [elf]]) {
    const actual = await runToExit([...program, "--dir", folder, "--", ...args], { input });
    expect(actual.stdout, `${program} said ${actual.stderr}`).toBe(expected.stdout);
    expect(actual.stderr).toContain(expected.stderr);
    expect(actual.report).toMatchObject({ outcome: "exit", exit_code: expected.status });
  }
  expect(readdirSync(folder, { recursive: true })).toEqual(["notes", "notes/first.txt"]);
});
