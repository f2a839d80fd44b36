import { spawn } from "node:child_process";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { zkm } from "./bootstrap/paths.js";
import { Failure, finished, say } from "./bootstrap/run.js";
import { build } from "./build.ts";
import { runDesktop } from "./desktop.ts";

function openBrowser(address: string): void {
  say(`ZKM Studio is at ${address} (Ctrl+C stops it)`);
  const opener = process.platform === "darwin" ? "open" : "xdg-open";
  const advise = () => say("No browser opened: open that address yourself.");
  // Detached, so that Ctrl+C spares a browser that this starts, with the user's other tabs.
  spawn(opener, [address], { detached: true, stdio: "ignore" })
    .on("error", advise)
    .on("exit", (code) => code === 0 || advise())
    .unref();
}

async function runInBrowser(folders: string[]): Promise<number> {
  const studio = spawn(zkm, ["studio", ...folders], { stdio: ["inherit", "pipe", "inherit"] });
  createInterface(studio.stdout).once("line", openBrowser);
  return finished(studio);
}

export async function start(args: string[]): Promise<void> {
  if (args.length > 1) throw new Failure("usage: npm start [FOLDER]");
  // npm runs scripts in the checkout, and keeps the folder where the user was in INIT_CWD.
  const folders = args.map((folder) => resolve(process.env.INIT_CWD ?? ".", folder));
  for (const folder of folders) {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      throw new Failure(`${folder} is not a folder`);
    }
  }

  await build();
  try {
    process.exitCode = await runDesktop(folders);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    say(`Using the browser, since Electron cannot launch: ${error.message}`);
    process.exitCode = await runInBrowser(folders);
  }
}
