import type { Word } from "./common.ts";

/** A line of a source file. Unless a frame says otherwise, it is one of the user's. */
export interface Location {
  path: string;
  line: Word;
}

/** How a run ended, or where it stood when its cycle bound ran out. */
export interface Explanation {
  /** A clause without its place: "the program exited with status 3". */
  description: string;
  /** Within a library, the user's last line. */
  location?: Location;
  /** From the innermost function outwards. */
  backtrace: Frame[];
  notes: Note[];
}

export interface Frame {
  function: string;
  location?: Location;
  inLibrary: boolean;
  /** What is left out between this frame and the next, if anything: "4,000 more of f". */
  folded: string;
}

/** A clause about a cause or a remedy. */
export interface Note {
  text: string;
  location?: Location;
}
