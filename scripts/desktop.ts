import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { Failure, finished, say, status } from "./bootstrap/run.js";

// An Electron that fails sooner than this never showed a window that someone worked in.
const launchMilliseconds = 10_000;
const keptErrorCharacters = 16_384;

function checkSession(): void {
  if (process.platform !== "linux") return;
  if (!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Failure("there is no display");
  }
  if (process.getuid?.() === 0) throw new Failure("its sandbox does not work for root");
}

async function electronPath(): Promise<string> {
  // The package would download it on first use too, but fails with a page of stack traces.
  if (!process.env.ELECTRON_OVERRIDE_DIST_PATH && !existsSync("node_modules/electron/path.txt")) {
    say("Downloading Electron (about 120 MB)");
    if ((await status("install-electron", [], { stdio: "ignore" })) !== 0) {
      throw new Failure("its download failed (`npx install-electron` shows why)");
    }
  }
  return createRequire(import.meta.url)("electron");
}

/** Runs the app in Electron and returns its status, or throws the reason why it cannot launch. */
export async function runDesktop(folders: string[]): Promise<number> {
  checkSession();
  const electron = spawn(await electronPath(), [resolve("build/desktop/main.cjs"), ...folders], {
    stdio: ["ignore", "inherit", "pipe"],
    // Editors that are built on Electron leave this set for the programs that they start.
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  const launched = performance.now();
  let errors = "";
  electron.stderr.setEncoding("utf8").on("data", (text) => {
    errors = (errors + text).slice(-keptErrorCharacters);
  });

  const code = await finished(electron);
  if (code === 0) return code;
  if (performance.now() - launched < launchMilliseconds) {
    const lines = errors.trim().split("\n");
    const reason = lines.findLast((line) => /:(FATAL|ERROR):/.test(line)) ?? lines.at(-1);
    throw new Failure(reason?.replace(/^\[.*?\] /, "") || `it ended with status ${code}`);
  }
  process.stderr.write(errors);
  return code;
}
