import type { Count, Cycle, Time, Word } from "./common.ts";

/** The `bubble` prover's plan, just before the first cycle that works on the instruction at `time`. */
export interface CacheView {
  time: Time;
  cycle: Cycle;
  /** The recording has not ended, and words that it has yet to ask for may change the plan. */
  provisional: boolean;
  /** Cycles skipped so far. */
  skipped: Cycle;
  memory: CacheState;
  registers: CacheState;
}

export interface CacheState {
  /** The paper's C: "strict" or a fraction. */
  delay: string;
  slotCount: Count;
  /** From the smallest. */
  levels: CacheLevel[];
  /** From slot 0. */
  slots: CacheSlot[];
  /** So far. */
  accesses: Count;
  misses: Count;
  swaps: Count;
}

/** Level k is the first 2^k slots. */
export interface CacheLevel {
  level: Word;
  slotCount: Count;
  period: Cycle;
  /** Cycles until its next partition. */
  countdown: Cycle;
  due: boolean;
}

export interface CacheSlot {
  /** An address, or a register's number. Nothing for a slot that only pads the cache. */
  address?: Word;
  symbol?: string;
  /** Cycles until it is needed; nothing if it never is again. */
  neededIn?: Cycle;
}
