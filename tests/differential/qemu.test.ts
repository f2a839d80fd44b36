// C programs must print and exit on the machine as they do under qemu-riscv32.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { needTool } from "../support/reference-tools.ts";
import { root, run, tempFolder, zkm } from "../support/zkm.ts";

const programs = join(import.meta.dirname, "qemu");
const files = { "notes/first.txt": "one line\r\nand another" };
const input = "-9007199254740993 3.14159 pi\n42 -1e-7 tiny\n1234567890123 6.02e3 large\n";
const args = ["plain", "", "with a space", "naïve"];

/**
 * Builds without zkm, so the result has musl's own allocator and the linker's own layout. The
 * program may use every register; only the link names zkm's processor, to share its build of musl.
 */
async function buildReference(source: string): Promise<string> {
  const cwd = tempFolder();
  const env = {
    ZIG_GLOBAL_CACHE_DIR: join(root, ".toolchain/zig-cache"),
    ZIG_LOCAL_CACHE_DIR: join(cwd, "cache"),
  };
  const common = ["cc", "-target", "riscv32-linux-musl", "-O2", "-g", "-w"];
  for (const step of [
    ["-mcpu=generic_rv32+m+a", "-c", source, "-o", "program.o"],
    [
      "-mcpu=generic_rv32+m+a+relax+reserve_x25+reserve_x26+reserve_x27",
      "program.o",
      "-o",
      "program",
    ],
  ]) {
    const zig = join(root, ".toolchain/env/bin/zig");
    const { status, stderr } = await run(zig, [...common, ...step], { cwd, env });
    expect(status, stderr).toBe(0);
  }
  return join(cwd, "program");
}

test.for(readdirSync(programs))("%s behaves as under qemu", async (name, context) => {
  const qemu = needTool(context, "qemu");
  const source = join(programs, name);
  const elf = await buildReference(source);
  const expected = await run(qemu, [elf, ...args], { cwd: tempFolder(files), input });
  expect(expected.stdout).not.toBe("");

  const folder = tempFolder(files);
  const report = join(tempFolder(), "report.json");
  for (const program of [[source, "-O0"], [source, "-O2"], [elf]]) {
    const options = ["--accept", "exit", "--dir", folder, "--report", report];
    const actual = await zkm(["run", ...program, ...options, "--", ...args], { input });
    expect(actual.stdout, `${program} said ${actual.stderr}`).toBe(expected.stdout);
    expect(actual.stderr).toContain(expected.stderr);
    expect(JSON.parse(readFileSync(report, "utf8"))).toMatchObject({
      outcome: "exit",
      exit_code: expected.status,
    });
  }
  expect(readdirSync(folder, { recursive: true })).toEqual(["notes", "notes/first.txt"]);
});
