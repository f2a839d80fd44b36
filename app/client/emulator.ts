import { Endpoint } from "./endpoint.ts";
import { dialWorker } from "./link.ts";
import type { EmulatorEvents, EmulatorRequests } from "./messages/emulator.ts";

export type Emulator = Endpoint<EmulatorRequests, EmulatorEvents>;

/** After a crash the next call starts a new worker, which has no run loaded. */
export function startEmulator(): Emulator {
  const start = () =>
    new Worker(new URL("../../wasm/worker.ts", import.meta.url), { type: "module" });
  return new Endpoint(dialWorker(start));
}
