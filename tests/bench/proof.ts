// Times whole runs and proofs through the command line, from starting the programs to the verdict.
// Each `--rival COMMAND` is run afterwards, so that both are measured on the machine as it is now.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";

interface Report {
  instructions: number;
  cycles: number;
  bytes_sent: number;
  bytes_received: number;
  peak_memory_bytes: number;
}

interface Workload {
  name: string;
  example: string;
  statement: string[];
  tape?: string;
}

const paperSetting = ["--memory", "32768", "--delay", "1/2"];
const workloads: Workload[] = [
  { name: "factoring", example: "factoring", statement: [] },
  { name: "sudoku", example: "sudoku", statement: [] },
  { name: "SHA-256 preimage", example: "sha256-preimage", statement: [] },
  { name: "merge sort, 500", example: "merge-sort", statement: paperSetting },
  { name: "merge sort, 2,100", example: "merge-sort", statement: paperSetting, tape: "2100 7" },
  {
    name: "merge sort, 500, BubbleRAM",
    example: "merge-sort",
    statement: ["--memory", "32768", "--delay", "strict"],
  },
  {
    name: "merge sort, 500, 2^20 words",
    example: "merge-sort",
    statement: ["--memory", "1048576"],
  },
];

const { values } = parseArgs({
  options: { rival: { type: "string", multiple: true }, runs: { type: "string", default: "3" } },
});
const zkm = resolve(process.env.ZKM ?? "build/bin/zkm");
const scratch = mkdtempSync(join(tmpdir(), "zkm-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

function start(command: string, args: string[]) {
  const path = join(scratch, `${command}.json`);
  const child = spawn(zkm, [command, ...args, "--report", path], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  const lines = createInterface(child.stderr);
  const said: string[] = [];
  lines.on("line", (line) => said.push(line));
  const report = once(child, "close").then(([status]): Report => {
    if (status !== 0) throw new Error(`zkm ${command} failed:\n${said.join("\n")}`);
    return JSON.parse(readFileSync(path, "utf8"));
  });
  const address = new Promise<string>((found) =>
    lines.on("line", (line) => line.startsWith("listening") && found(line.replace(/.* /, ""))),
  );
  return { report, address };
}

async function median<T>(work: () => Promise<T>): Promise<{ seconds: number; result: T }> {
  const runs = [];
  for (let run = 0; run < Number(values.runs); run++) {
    const began = performance.now();
    const result = await work();
    runs.push({ seconds: (performance.now() - began) / 1000, result });
  }
  const middle = runs.sort((a, b) => a.seconds - b.seconds)[runs.length >> 1];
  if (!middle) throw new Error("--runs takes a number from 1 up");
  return middle;
}

function tapeArguments(tape: string | undefined): string[] {
  if (!tape) return [];
  writeFileSync(join(scratch, "tape"), tape);
  return ["--tape", join(scratch, "tape")];
}

const round = (value: number, digits = 0) => Number(value.toFixed(digits));

async function timeProof({ example, statement, tape }: Workload) {
  const program = [join("examples", example), ...statement];
  const witness = tapeArguments(tape);
  const { cycles } = await start("prove", [...program, ...witness]).report;
  const bounded = [...program, "--cycles", String(cycles)];

  const { seconds, result } = await median(async () => {
    const verifier = start("verify", [...bounded, "--listen", "127.0.0.1:0"]);
    const prover = start("prove", [...bounded, ...witness, "--connect", await verifier.address]);
    return await Promise.all([prover.report, verifier.report]);
  });
  const [prover, verifier] = result;
  return {
    cycles,
    seconds: round(seconds, 2),
    kHz: round(cycles / seconds / 1e3, 1),
    "bytes a cycle": round((prover.bytes_sent + prover.bytes_received) / cycles),
    "prover MB": round(prover.peak_memory_bytes / 1e6),
    "verifier MB": round(verifier.peak_memory_bytes / 1e6),
  };
}

async function timeEmulator() {
  const args = ["examples/merge-sort", "--memory", "4194304", ...tapeArguments("1000000 7")];
  const { seconds, result } = await median(() => start("run", args).report);
  return {
    instructions: result.instructions,
    seconds: round(seconds, 2),
    "million a second": round(result.instructions / seconds / 1e6),
  };
}

async function timeBuild() {
  const args = ["examples/sudoku", "-o", join(scratch, "image.zkx")];
  return { seconds: round((await median(() => start("build", args).report)).seconds, 2) };
}

console.table({
  "build, sudoku": await timeBuild(),
  "run, merge sort of 10^6": await timeEmulator(),
});
const proofs: Record<string, object> = {};
for (const workload of workloads) proofs[workload.name] = await timeProof(workload);
console.table(proofs);

for (const command of values.rival ?? []) {
  console.log(`Rival: ${command}`);
  execSync(command, { stdio: "inherit" });
}
