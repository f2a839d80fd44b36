// Runs other programs so that a signal stops them before it stops the script.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";

/** @typedef {import("node:child_process").SpawnOptions} SpawnOptions */

/** An error that the user can act on without a stack trace. */
export class Failure extends Error {}

const stopSignals = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]);

/** @param {string} message */
export function say(message) {
  console.error(`==> ${message}`);
}

/**
 * Waits for a child and returns its status as a shell would. A signal that asks this process to
 * stop is passed on, and obeyed once the child has ended.
 * @param {import("node:child_process").ChildProcess} child
 * @returns {Promise<number>}
 */
export async function finished(child) {
  /** @type {NodeJS.Signals | undefined} */
  let received;
  const pass = (/** @type {NodeJS.Signals} */ signal) => {
    received = signal;
    child.kill(signal);
  };
  for (const signal of stopSignals) process.on(signal, pass);
  try {
    const [code, signal] = await once(child, "close");
    if (received) process.exit(128 + constants.signals[received]);
    return code ?? 128 + constants.signals[/** @type {NodeJS.Signals} */ (signal)];
  } catch (error) {
    throw new Failure(`cannot run ${child.spawnfile} (${/** @type {Error} */ (error).message})`);
  } finally {
    for (const signal of stopSignals) process.off(signal, pass);
  }
}

/** @type {(program: string, args: string[], options?: SpawnOptions) => Promise<number>} */
export const status = (program, args, options) =>
  finished(spawn(program, args, { stdio: "inherit", ...options }));

/** @type {(program: string, args: string[], options?: SpawnOptions) => Promise<void>} */
export const run = async (program, args, options) => {
  const code = await status(program, args, options);
  if (code !== 0) throw new Failure(`${program} ended with status ${code}`);
};

/**
 * Runs a whole script, and turns a Failure into one line and a status.
 * @param {() => Promise<void>} script
 */
export async function report(script) {
  try {
    await script();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(`error: ${error.message}`);
    process.exitCode = 1;
  }
}
