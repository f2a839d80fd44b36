// Starts the real studio, and talks to it through the app's own client.
import { execFileSync } from "node:child_process";
import { expect, onTestFinished } from "vitest";
import { connectStudio } from "../../app/client/studio.ts";
import { startZkm, tempFolder } from "../support/zkm.ts";

export const factoring = `INPUT r1
INPUT r2
MUL r3 r1 r2
SUB r3 r3 35
BNZ r3 wrong
QED
wrong: HALT
`;

export const manifest = (rest = {}) =>
  JSON.stringify({ format: 1, sources: ["main.zkasm"], ...rest });

export async function startStudio(args = [], home = tempFolder()) {
  const running = startZkm(["studio", ...args], { env: { ZKM_HOME: home } });
  const [address] = await running.printed(/http:\S+(?=\n)/);
  const studio = connectStudio(address);
  onTestFinished(() => studio.close());
  return { studio, address: new URL(address), child: running.child };
}

/** The studio's parties that have not been reaped, each with its process id and arguments. */
export function partiesOf(child) {
  return execFileSync("ps", ["-A", "-o", "ppid=,pid=,args="], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([parent]) => Number(parent) === child.pid)
    .map(([, pid, ...args]) => ({ pid: Number(pid), args }));
}

export const bytes = (text) => new TextEncoder().encode(text);
export const failure = (kind, pattern) => ({ kind, message: expect.stringMatching(pattern) });
