import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, startZkm, tempFolder, zkm } from "../support/zkm.ts";

export const example = (name: string) => join(root, "examples", name);

export const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));

/** Runs a command with --report, and adds the report to its result. */
export async function reported(args: string[], options?: Parameters<typeof zkm>[1]) {
  const path = join(tempFolder(), "report.json");
  const [command = "", ...rest] = args;
  const result = await zkm([command, "--report", path, ...rest], options);
  return { ...result, report: readJson(path) };
}

/** A verifier that listens on a free port. */
export async function startVerifier(args: string[]) {
  const path = join(tempFolder(), "report.json");
  const verifier = startZkm(["verify", ...args, "--listen", "127.0.0.1:0", "--report", path]);
  const [, address = ""] = await verifier.printed(/listening on (\S+)\n/);
  return { ...verifier, address, report: () => readJson(path) };
}
