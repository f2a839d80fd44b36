import type { Bytes, Count, PackedWords, Time, Word } from "./common.ts";

// Linked oracles are native code, so the emulator asks, the studio answers, and oracles.ts in the
// folder above carries both.

/** The recording waits at a call of a linked oracle. */
export interface OracleRequest {
  /** To answer with. An answer for a run that has been replaced is dropped. */
  run: Count;
  /** The oracles must then be linked afresh. */
  isFirstOfRun: boolean;
  question: OracleQuestion;
}

export interface OracleQuestion {
  id: Word;
  time: Time;
  /** What INPUT has taken since the question before. */
  inputs: PackedWords;
  /** What it will take before this call's answer. */
  pending: PackedWords;
}

/** With neither a name nor a failure, it says that nothing is registered under that number. */
export interface OracleAnswer {
  name: string;
  argumentCount: Word;
  words: PackedWords;
  /** What the procedure printed. */
  output: Bytes;
  failure?: string;
}

export interface OracleLinking {
  /** Then nothing has been loaded. */
  untrusted?: UntrustedOracles;
}

export interface UntrustedOracles {
  /** As zkm.json names them. */
  libraries: string[];
  /** Of their contents. */
  digest: string;
  /** Whether other contents have been trusted for this project. */
  changed: boolean;
}
