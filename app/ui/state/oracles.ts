import {
  type Emulator,
  type Statement,
  serveOracles,
  type UntrustedOracles,
} from "../../client/index.ts";
import { ask } from "./dialogs.ts";
import { sourcesOnScreen } from "./documents.ts";
import { studio } from "./studio.ts";

async function askTrust({ libraries, changed }: UntrustedOracles): Promise<boolean> {
  const answer = await ask(
    changed ? "This project's oracles have changed" : "Trust this project's oracles?",
    `The program calls native code from ${libraries.join(", ")}, which can do all that you can on this computer. You are asked again whenever that code changes.`,
    // The first has the focus, and an Enter that was meant for the console must not give trust.
    ["Do not run it", "Trust and run"],
  );
  return answer === "Trust and run";
}

let stopServing: (() => void) | undefined;

/** Ends the linked oracles of the last run, and serves those of the next if there is one. */
export function replaceOracles(emulator: Emulator, statement?: Statement): void {
  stopServing?.();
  stopServing =
    statement &&
    serveOracles(emulator, studio, { statement, sources: sourcesOnScreen(), askTrust });
}
