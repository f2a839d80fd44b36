import { create } from "zustand";
import type { Location } from "../../client/index.ts";

export const useCursor = create<{ cursor?: Location & { column: number } }>(() => ({}));
