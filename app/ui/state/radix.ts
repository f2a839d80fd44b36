import { create } from "zustand";
import type { Radix } from "../widgets/format.ts";

/** How every panel writes a word. */
export const useRadix = create<Radix>(() => "unsigned");
