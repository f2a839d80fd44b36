import { Endpoint, EngineError } from "./endpoint.ts";
import { dialSocket } from "./link.ts";
import type { PackedWords, Statement } from "./messages/common.ts";
import type {
  PartyEvents,
  Preparation,
  Progress,
  ProverRequests,
  Verdict,
  VerifierRequests,
} from "./messages/party.ts";
import type { Studio } from "./studio.ts";

export type Role = "prover" | "verifier";

export interface ProofOptions {
  /** Cancels in any phase: both processes end, and the proof rejects with the signal's reason. */
  signal?: AbortSignal;
  onPrepared?(preparation: Preparation): void;
  onProgress?(role: Role, progress: Progress): void;
}

/** A party speaks of "the other party", which is no help to someone who watches both. */
const blame = (other: Role) => (error: EngineError) => {
  if (error.kind !== "peer") throw error;
  throw new EngineError("peer", `The ${other} failed: ${error.message}.`);
};

/**
 * A local trial between two new processes, of which only the prover gets `inputs`. It resolves
 * with each party's verdict, accepted or not; any failure rejects with an EngineError instead.
 */
export async function prove(
  studio: Studio,
  statement: Statement,
  inputs: PackedWords,
  { signal, onPrepared, onProgress }: ProofOptions = {},
): Promise<Record<Role, Verdict>> {
  const parties = await studio.call("startParties");
  const prover = new Endpoint<ProverRequests, PartyEvents>(
    dialSocket(parties.prover, "the prover"),
  );
  const verifier = new Endpoint<VerifierRequests, PartyEvents>(
    dialSocket(parties.verifier, "the verifier"),
  );
  prover.on("progress", (progress) => onProgress?.("prover", progress));
  verifier.on("progress", (progress) => onProgress?.("verifier", progress));

  const interrupted = new Promise<never>((_, reject) => {
    prover.on("disconnected", reject);
    verifier.on("disconnected", reject);
    signal?.addEventListener("abort", () => reject(signal.reason));
    if (signal?.aborted) reject(signal.reason);
  });
  const step = <Result>(call: Promise<Result>) => Promise.race([interrupted, call]);

  try {
    const preparation = await step(prover.call("prepare", { statement, inputs }));
    onPrepared?.(preparation);
    const complete = { ...statement, cycles: preparation.cycles };
    const address = await step(verifier.call("listen", { statement: complete }));
    const [verified, proved] = await step(
      Promise.all([
        verifier.call("verify").catch(blame("prover")),
        prover.call("prove", { address }).catch(blame("verifier")),
      ]),
    );
    return { prover: proved, verifier: verified };
  } finally {
    prover.close();
    verifier.close();
    // A studio that cannot be reached has ended its parties already.
    studio.call("stopParties", { id: parties.id }).catch(() => {});
  }
}
