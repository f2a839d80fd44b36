// The files of this folder are the one description of what the app and the engine say to each
// other. The engine's types are generated from them (generate/cpp.ts), so they keep to interfaces,
// unions of strings, arrays, optional fields and the scalars below. Messages travel as MessagePack.

/** 32 bits, unsigned. */
export type Word = number;
/** A whole number below 2^53. */
export type Count = number;
/** A moment of a run: how many of the program's own instructions have been executed. */
export type Time = number;
/** A step of a protocol's processor, skipped or not. */
export type Cycle = number;
export type Bytes = Uint8Array;
/** Words in bulk: four bytes each, the lowest first. */
export type PackedWords = Uint8Array;

/** Why a request failed, where the caller can do something about it. */
export type ErrorKind =
  /** What the user gave cannot be used. The message names the cause. */
  | "input"
  /** The file on disk is not the one that was read. */
  | "conflict"
  /** The other party of a proof went away or misbehaved. This is never a rejection. */
  | "peer"
  /** The connection was lost, or the worker crashed. */
  | "disconnected"
  | "internal";

export type Severity = "error" | "warning" | "note";

export interface Diagnostic {
  severity: Severity;
  /** Relative to the project, for the user's own files. */
  file: string;
  /** From 1; 0 when it concerns no one line. */
  line: Word;
  /** From 1, in characters. */
  column: Word;
  /** Of the text to underline; 0 when unknown. */
  length: Word;
  message: string;
}

/** A file as it is on screen. */
export interface Source {
  path: string;
  text: string;
}

/** All that the verifier knows. */
export interface Statement {
  /** A .zkx file. */
  program: Bytes;
  /** The other fields, which the page only passes on. Left out, each has its default. */
  settings?: Bytes;
  /** Replaces the bound in `settings`. Only a local trial may leave it to be derived. */
  cycles?: Cycle;
  /** The one in `settings`, to show. */
  protocol: string;
}

export interface WitnessFile {
  path: string;
  contents: Bytes;
}

/** All that only the prover knows. The console asks for an input that is left out. */
export interface Witness {
  arguments: string[];
  standardInput?: Bytes;
  tape?: PackedWords;
  files: WitnessFile[];
}
