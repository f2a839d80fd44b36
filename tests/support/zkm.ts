// Runs the built command line as a user would.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const root = resolve(import.meta.dirname, "../..");
export const zkmPath = resolve(root, process.env.ZKM ?? "build/bin/zkm");

export interface Options {
  cwd?: string;
  /** Added to this process's environment. */
  env?: NodeJS.ProcessEnv;
  input?: string | Uint8Array;
}

export interface Result {
  /** Null when a signal ended the program. */
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface Running {
  child: ChildProcessWithoutNullStreams;
  result: Promise<Result>;
  /** Waits for either stream to match, and fails if the program ends first. */
  printed(pattern: RegExp): Promise<RegExpExecArray>;
}

/** Starts a program, which is stopped when the running test ends. */
export function start(program: string, args: string[], options: Options = {}): Running {
  const child = spawn(program, args, { cwd: options.cwd, env: { ...process.env, ...options.env } });
  onTestFinished(() => void child.kill());

  const streams = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      streams[name] += text;
    });
  }
  // A program may end without reading all of its input.
  child.stdin.on("error", () => {}).end(options.input);
  const result = once(child, "close").then(([status]) => ({ status, ...streams }));

  const printed = (pattern: RegExp) =>
    new Promise<RegExpExecArray>((found, fail) => {
      const look = () => {
        const match = pattern.exec(streams.stdout) ?? pattern.exec(streams.stderr);
        if (match) found(match);
      };
      look();
      child.stdout.on("data", look);
      child.stderr.on("data", look);
      result.then(({ stderr }) => fail(new Error(`ended before ${pattern}:\n${stderr}`)), fail);
    });
  return { child, result, printed };
}

export const run = (program: string, args: string[], options?: Options) =>
  start(program, args, options).result;
export const startZkm = (args: string[], options?: Options) => start(zkmPath, args, options);
export const zkm = (args: string[], options?: Options) => run(zkmPath, args, options);

/** A new folder with `files` in it, by relative path, which is removed when the running test ends. */
export function tempFolder(files: Record<string, string | Uint8Array> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "zkm-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
