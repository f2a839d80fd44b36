// Programs that tests check the product against, and that a developer's machine may lack.
import { accessSync, constants } from "node:fs";
import { delimiter, resolve } from "node:path";
import type { TestContext } from "vitest";

const tools = {
  qemu: { setting: "ZKM_QEMU", programs: ["qemu-riscv32"] },
  gdb: { setting: "ZKM_GDB", programs: ["gdb-multiarch", "gdb"] },
  chromium: {
    setting: "ZKM_CHROMIUM",
    programs: ["chromium", "chromium-browser", "google-chrome"],
  },
};

export type ReferenceTool = keyof typeof tools;

export const referenceTools = Object.keys(tools) as ReferenceTool[];

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The program that the tool's setting names, or else the first of its usual names on PATH. */
export function findTool(tool: ReferenceTool): string | undefined {
  const { setting, programs } = tools[tool];
  const chosen = process.env[setting];
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return (chosen ? [chosen] : programs)
    .flatMap((program) => folders.map((folder) => resolve(folder, program)))
    .find(isExecutable);
}

export function whyMissing(tool: ReferenceTool): string {
  const { setting, programs } = tools[tool];
  return process.env[setting]
    ? `${setting} is ${process.env[setting]}, which is not a program`
    : `${programs.join(" or ")} is not on PATH, and ${setting} is not set`;
}

/** The tool's path. Without the tool, skips the running test and gives the reason. */
export function needTool(context: Pick<TestContext, "skip">, tool: ReferenceTool): string {
  return findTool(tool) ?? context.skip(whyMissing(tool));
}
