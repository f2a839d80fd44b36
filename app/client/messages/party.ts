import type { Bytes, Count, Cycle, PackedWords, Statement, Word } from "./common.ts";

// A party is a process that serves one connection and one proof, and ends when that closes.

export interface ProverRequests {
  /** Does all the work that depends on the witness. Fails with "input" unless the run is accepted. */
  prepare(params: { statement: Statement; inputs: PackedWords }): Preparation;
  prove(params: { address: string }): Verdict;
}

export interface VerifierRequests {
  /** The statement must have its cycle bound. Returns the address for the prover. */
  listen(params: { statement: Statement }): string;
  verify(): Verdict;
}

export interface PartyEvents {
  /** At each new phase, and about ten times a second. */
  progress: Progress;
}

export interface Preparation {
  /** The statement's bound, or the least that will do. */
  cycles: Cycle;
  /** The statement's bound is below `cycles`, so nothing else is known and nothing prepared. */
  exceedsBound: boolean;
  /** As the protocol counts them, after any lowering. */
  instructions: Count;
  misses: Count;
  skipped: Cycle;
  memorySwaps: Count;
  /** What the verifier will learn. */
  revealed: Bytes;
}

export type Phase = "planning" | "connecting" | "proving" | "checking";

export interface Progress {
  phase: Phase;
  done: Cycle;
  total: Cycle;
  bytesSent: Count;
  bytesReceived: Count;
}

export interface Verdict {
  accepted: boolean;
  /** The statement's digest. */
  statement: string;
  /** What acceptance shows, as a sentence. */
  proved: string;
  /** What was the prover's to choose and what was not, as sentences. */
  controlled: string;
  /** Empty unless accepted. */
  revealed: Bytes;
  cycles: Cycle;
  soundnessBits: Word;
  bytesSent: Count;
  bytesReceived: Count;
  /** Since the parties met. */
  seconds: number;
}
