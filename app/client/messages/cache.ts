import type { Count, Cycle, Time, Word } from "./common.ts";

/** The `bubble` prover's plan, just before the first cycle that works on the instruction at `time`. */
export interface CacheView {
  time: Time;
  cycle: Cycle;
  /** The run goes on past what was planned, and the words that it then needs may change the plan. */
  provisional: boolean;
  /** Cycles skipped so far. */
  skipped: Cycle;
  memory: CacheState;
  registers: CacheState;
}

export interface CacheState {
  /** The paper's C: "strict" or a fraction. */
  delay: string;
  /** A cache's clock ticks once an access: 1 for memory, 3 for the registers. */
  ticksPerCycle: Word;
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
  /** In ticks, as is the countdown to its next partition. */
  period: Count;
  countdown: Count;
  due: boolean;
}

export interface CacheSlot {
  /** An address, or a register's number. Nothing for a slot that only pads the cache. */
  address?: Word;
  symbol?: string;
  /** Cycles until it is needed, if none is skipped; nothing if it never is again. */
  neededIn?: Cycle;
}
