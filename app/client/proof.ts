import { Endpoint, EngineError } from "./endpoint.ts";
import { dialSocket } from "./link.ts";
import type { Cycle, PackedWords, Statement } from "./messages/common.ts";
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

/** The run ends well, but not within the statement's cycle bound. */
export class CycleBoundExceeded extends EngineError {
  readonly needed: Cycle;

  constructor(needed: Cycle) {
    super("input", `The run needs ${needed} cycles, more than the statement's bound.`);
    this.needed = needed;
  }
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
    if (preparation.exceedsBound) throw new CycleBoundExceeded(preparation.cycles);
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
