import type { Emulator } from "./emulator.ts";
import type { Source, Statement } from "./messages/common.ts";
import type { OracleAnswer, OracleRequest, UntrustedOracles } from "./messages/oracles.ts";
import type { Studio } from "./studio.ts";

export interface OracleOptions {
  statement: Statement;
  /** In place of those files on disk. */
  sources: Source[];
  askTrust(untrusted: UntrustedOracles): Promise<boolean>;
}

function failure(reason: string): OracleAnswer {
  const nothing = new Uint8Array();
  return { name: "", argumentCount: 0, words: nothing, output: nothing, failure: reason };
}

/**
 * Has the studio answer the calls of linked oracles, for a program that is loaded with
 * `linkedOracles`. Nothing is built, asked or loaded before the first call. Returns the function
 * that stops this, and ends the oracles' process.
 */
export function serveOracles(
  emulator: Emulator,
  studio: Studio,
  { statement, sources, askTrust }: OracleOptions,
): () => void {
  /** The run that the studio's oracles belong to. */
  let current: number | undefined;

  async function answer({ run, isFirstOfRun, question }: OracleRequest): Promise<OracleAnswer[]> {
    for (let trust: string | undefined; isFirstOfRun && run === current; ) {
      const { untrusted } = await studio.call("linkOracles", { statement, sources, trust });
      if (!untrusted || run !== current) break;
      if (!(await askTrust(untrusted))) {
        return [failure("the project's native code has not been trusted; run again to be asked")];
      }
      trust = untrusted.digest;
    }
    return run === current ? studio.call("askOracles", { question }) : [];
  }

  const stopListening = emulator.on("oracleRequest", async (request) => {
    current = request.run;
    const answers = await answer(request).catch((error: Error) => [failure(error.message)]);
    // An emulator that cannot be reached has lost its run, and says so by its own event.
    emulator.call("answerOracles", { run: request.run, answers }).catch(() => {});
  });

  return () => {
    stopListening();
    // A studio that cannot be reached has ended the process already.
    if (current !== undefined) studio.call("unlinkOracles").catch(() => {});
    current = undefined;
  };
}
