import type { CacheSlot } from "../../../client/index.ts";
import { formatAddress, plural } from "../../widgets/format.ts";

export type WordNamer = (slot: CacheSlot) => string;

export function wordNames(cache: "memory" | "registers", stride: number): WordNamer {
  return ({ address, symbol }) => {
    if (address === undefined) return "padding";
    if (cache === "registers") return `r${address}`;
    return symbol ?? (stride === 1 ? `[${address}]` : formatAddress(address, stride));
  };
}

export function describeSlot(index: number, slot: CacheSlot, name: WordNamer): string {
  const { neededIn } = slot;
  const when = neededIn ? `needed in ${plural(neededIn, "cycle")}` : "needed now";
  return `Slot ${index}: ${name(slot)}, ${neededIn === undefined ? "not needed again" : when}`;
}

/** From 1 for a word that is needed now, down by orders of magnitude; 0 if it never is. */
export function urgency({ neededIn }: CacheSlot): number {
  return neededIn === undefined ? 0 : Math.max(0.15, 1 - Math.log2(1 + neededIn) / 16);
}
