// Builds C for qemu-riscv32, and runs a program on the machine in either instruction set.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { type Options, root, run, tempFolder, zkm } from "../support/zkm.ts";

/**
 * Builds without zkm, so the result has musl's own allocator and the linker's own layout. The
 * program may use every register; only the link names zkm's processor, to share its build of musl.
 */
export async function buildReference(source: string): Promise<string> {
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

/** What `zkm run` prints, and how it reports the program's end. */
export async function runToExit(args: string[], options?: Options) {
  const report = join(tempFolder(), "report.json");
  const result = await zkm(["run", "--accept", "exit", "--report", report, ...args], options);
  expect([0, 1], result.stderr).toContain(result.status);
  return { ...result, report: JSON.parse(readFileSync(report, "utf8")) };
}

/** A zkasm file with the program in core instructions. */
export async function lowered(program: string[]): Promise<string> {
  const { status, stdout, stderr } = await zkm(["disasm", ...program]);
  expect(status, stderr).toBe(0);
  return join(tempFolder({ "core.zkasm": stdout }), "core.zkasm");
}
