import type { PackedWords } from "./messages/common.ts";

export function unpackWords(packed: PackedWords): Uint32Array {
  // A copy, since bytes within a message need not be aligned.
  return new Uint32Array(new Uint8Array(packed).buffer);
}
