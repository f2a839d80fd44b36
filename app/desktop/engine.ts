import { type ChildProcess, spawn } from "node:child_process";
import { join } from "node:path";

const zkm = join(__dirname, "../bin/zkm");
const keptCharacters = 2000;

export interface Engine {
  /** Of the app, with the token. */
  address: string;
  /** Resolves with its last words once it has ended. */
  ended: Promise<string>;
}

let running: ChildProcess | undefined;

/** Starts `zkm studio`. Rejects with its last words if it ends before it has an address. */
export function startEngine(args: string[]): Promise<Engine> {
  const child = spawn(zkm, ["studio", "--exit-with-stdin", ...args]);
  running = child;
  let printed = "";
  const ended = new Promise<string>((resolve) => {
    child.on("error", (error) => resolve(error.message));
    child.on("exit", (status, signal) => {
      const words = printed.replace(/http:\S+/g, "").trim();
      resolve(`zkm studio ended with ${signal ?? `status ${status}`}.\n${words}`.trim());
    });
  });
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        printed = (printed + text).slice(-keptCharacters);
        const address = /http:\S+(?=\s)/.exec(printed)?.[0];
        if (address) resolve({ address, ended });
      });
    }
    void ended.then((words) => reject(new Error(words)));
  });
}

export function stopEngine(): void {
  running?.kill();
}
