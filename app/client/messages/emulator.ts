import type { CacheView } from "./cache.ts";
import type {
  Bytes,
  Count,
  Cycle,
  Diagnostic,
  PackedWords,
  Source,
  Statement,
  Time,
  Witness,
  Word,
} from "./common.ts";
import type { Explanation, Location } from "./explanation.ts";
import type { OracleAnswer, OracleRequest } from "./oracles.ts";

/** The WebAssembly engine, in a worker. It holds one run at a time. */
export interface EmulatorRequests {
  language(): Language;
  /** `sources` must hold `path` and all that it includes. */
  assemble(params: { path: string; sources: Source[] }): Assembly;

  /**
   * Starts a new run, stopped at time 0 and with no breakpoints. Requests below need one.
   * `linkedOracles` promises an answer to each `oracleRequest`; without it none is registered.
   */
  load(params: { statement: Statement; witness: Witness; linkedOracles?: boolean }): LoadedProgram;
  disassemble(): Listing;
  /** Replaces all breakpoints, also during a motion. Answers in the order of `lines`. */
  setBreakpoints(params: { lines: Location[]; instructions: Word[] }): PlacedBreakpoint[];

  /** Begins a motion in place of any other. `moment` events follow until it stops. */
  move(params: { motion: Motion }): void;
  /** Like `move`. It ignores breakpoints, and stops early where the run ends. */
  goTo(params: { time: Time }): void;
  pause(): void;
  /** Runs the same witness anew: what was typed is forgotten and breakpoints stay. */
  restart(): void;

  /** Text for standard input, with its newline, or words for the tape. A waiting motion goes on. */
  type(params: { input: Input; text: string }): void;
  closeInput(params: { input: Input }): void;
  answerOracles(params: { run: Count; answers: OracleAnswer[] }): void;
  /** The witness of this run, with all that has been typed. */
  witness(): Witness;
  /** What the prover needs. The run's end must have been visited. */
  recordedInputs(): PackedWords;
  /** Goes to where the cycle bound runs out, in an ended run that needs so many cycles. */
  goToOverrun(params: { needed: Cycle }): Explanation;

  /** Up to `count` words, at most 4096, from the one that holds `address` to its region's end. */
  memory(params: { address: Word; count: Word }): MemoryWord[];
  /** The output from byte `from` up to the moment, at most 1 MiB of it. */
  output(params: { from: Count }): Output[];
  /** Of all recorded calls, also those after the moment. At most 1000. */
  oracleCalls(params: { first: Count; count: Word }): OracleCall[];
  /** The prover's plan at the moment, with up to 1024 front slots. It waits for a motion to stop. */
  cacheView(params: { slots: Word }): CacheView;
}

export interface EmulatorEvents {
  /** After `load`, whenever the state changes, and about ten times a second while running. */
  moment: Moment;
  /** The state stays "running" while the answer is awaited. */
  oracleRequest: OracleRequest;
}

export interface Language {
  instructions: InstructionInfo[];
  directives: DirectiveInfo[];
  oracles: OracleInfo[];
  registerCount: Word;
}

export interface InstructionInfo {
  mnemonic: string;
  operands: string[];
  meaning: string;
  core: boolean;
}

export interface DirectiveInfo {
  /** With its dot. */
  name: string;
  operands: string;
  meaning: string;
}

export interface OracleInfo {
  id: Word;
  name: string;
  argumentCount: Word;
  meaning: string;
}

export interface Assembly {
  diagnostics: Diagnostic[];
  /** A .zkx file, unless there are errors. */
  program?: Bytes;
}

export interface LoadedProgram {
  /** The step between the addresses of neighbouring words: 1, or 4 for compiled C. */
  stride: Word;
  regions: Region[];
  /** Of data, by ascending address. */
  symbols: DataSymbol[];
}

export interface Region {
  name: string;
  first: Word;
  words: Word;
}

export interface DataSymbol {
  name: string;
  address: Word;
  /** In addresses; 0 for a plain label. */
  size: Word;
}

export interface Listing {
  text: string;
  /** For each instruction, its line in `text`, from 1. */
  lines: PackedWords;
  origins: Origin[];
}

/** The instructions from `first` to `last` all come from one of the user's lines. */
export interface Origin {
  first: Word;
  last: Word;
  location: Location;
}

export interface PlacedBreakpoint {
  /** The first line with code from the one asked for, if there is any. */
  line?: Word;
}

export type Motion =
  | "stepInstruction"
  | "stepInto"
  | "stepOver"
  | "stepOut"
  | "continue"
  /** Ignores breakpoints. */
  | "runToEnd";

export type Input = "stdin" | "tape";

export type RunState =
  | "running"
  /** At the start, after a step or after `pause`. */
  | "paused"
  | "atBreakpoint"
  | "waitingForStdin"
  | "waitingForTape"
  /** The moment is the run's last. */
  | "ended";

export interface Moment {
  state: RunState;
  time: Time;
  /** The latest moment that has been visited. */
  recordedTime: Time;
  /** The index of the next instruction, or of the one at which the run ended. */
  instruction: Word;
  instructionText: string;
  /** The code address of its group. */
  address: Word;
  /** The code symbol that holds it. */
  symbol?: string;
  /** Its line, or inside a library the user's line that called it. */
  location?: Location;
  inLibrary: boolean;
  registers: Word[];
  /** How many bytes have been written before the moment. */
  outputBytes: Count;
  /** How many oracle calls lie before the moment, and how many are recorded. */
  oracleCalls: Count;
  recordedOracleCalls: Count;
  /** Once the run's end has been visited, wherever the moment is. */
  ending?: Ending;
}

export type Outcome = "qed" | "halt" | "exit" | "fault" | "limit";

export interface Ending {
  outcome: Outcome;
  explanation: Explanation;
  accepted: boolean;
  /** What the statement asks of a run: "reach QED". */
  requirement: string;
}

export interface MemoryWord {
  address: Word;
  value: Word;
  /** Such as "board" or "board+8". */
  symbol?: string;
}

export type Stream = "stdout" | "stderr";

/** Consecutive bytes of one stream. They may end within a character. */
export interface Output {
  stream: Stream;
  bytes: Bytes;
}

export interface OracleCall {
  index: Count;
  /** The moment at which its ORACLE is the next instruction. */
  time: Time;
  location?: Location;
  /** A system call's includes its arguments: "read(0, 1024)". */
  name: string;
  arguments: Word[];
  /** The first 64 of the `answerWords` words that it put on the tape. */
  answer: Word[];
  answerWords: Count;
}
