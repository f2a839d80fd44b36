import type { Bytes, Count, Diagnostic, Source, Statement, Witness } from "./common.ts";
import type { OracleAnswer, OracleLinking, OracleQuestion } from "./oracles.ts";

/**
 * `zkm studio`. Each connection has its own open project, at first the one that the studio was
 * started on. Paths of files are relative to its folder, with "/" between names.
 */
export interface StudioRequests {
  /** The open project, as it is on disk now. */
  project(): Project;
  /** A folder or a single source file, by its absolute path. */
  openProject(params: { path: string }): Project;
  /** What can be opened in a folder, by default the user's home. */
  browse(params: { path?: string }): Folder;
  examples(): Example[];
  /** Opens the user's copy of an example, and makes that copy if there is none yet. */
  openExample(params: { name: string }): Project;

  readFile(params: { path: string }): FileContents;
  /**
   * Fails with "conflict" if there is a file on disk that does not have `version`. To overwrite
   * it anyway, read its version again. Returns the new version.
   */
  writeFile(params: { path: string; contents: Bytes; version?: string }): string;
  /** The unsaved edits that were kept for the project at this path. */
  drafts(params: { project: string }): Draft[];
  /** Keeps it outside the project, in place of that file's last one. */
  keepDraft(params: { draft: Draft }): void;

  /** Builds with `sources` in place of those files on disk, for the named or the default witness. */
  build(params: { sources: Source[]; witness?: string }): Build;
  /** Adds a witness under a new name, which changes zkm.json on disk. */
  saveWitness(params: { name: string; witness: Witness }): Project;

  /**
   * Loads the project's oracles for a new run, in a process that replaces any earlier one, if the
   * user has trusted them. `trust` is the digest that she has just agreed to, and is remembered.
   */
  linkOracles(params: { statement: Statement; sources: Source[]; trust?: string }): OracleLinking;
  /** The answer to that call, and perhaps to some of the next. */
  askOracles(params: { question: OracleQuestion }): OracleAnswer[];
  /** Ends their process. So does closing this connection. */
  unlinkOracles(): void;

  /** Starts a prover and a verifier in place of any earlier ones. See `prove` in proof.ts. */
  startParties(): Parties;
  /** Ends them, unless others have taken their place. So does closing this connection. */
  stopParties(params: { id: Count }): void;
}

export interface Project {
  name: string;
  /** What `openProject` takes to open it again. */
  path: string;
  /** Sorted, and without hidden ones. */
  files: string[];
  /** The source to show first. */
  mainFile?: string;
  /** The default comes first. */
  witnesses: string[];
}

export interface Folder {
  path: string;
  parent?: string;
  entries: FolderEntry[];
}

/** A "project" is a folder with a zkm.json. */
export type EntryKind = "folder" | "project" | "source";

export interface FolderEntry {
  name: string;
  path: string;
  kind: EntryKind;
}

export interface Example {
  name: string;
  description: string;
}

export interface FileContents {
  contents: Bytes;
  version: string;
}

/** The unsaved edits of one file. */
export interface Draft {
  project: string;
  path: string;
  /** Nothing once the file has no unsaved edits. */
  text?: string;
  /** Of the file on disk that the edits started from. */
  version?: string;
  /** In milliseconds since 1970. */
  editedAt: Count;
}

/** A statement and a witness, unless there are errors. */
export interface Build {
  diagnostics: Diagnostic[];
  statement?: Statement;
  witness?: Witness;
}

/** The addresses of their control sockets, tokens included. */
export interface Parties {
  id: Count;
  prover: string;
  verifier: string;
}
