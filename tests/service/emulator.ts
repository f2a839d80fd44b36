// The app's WebAssembly engine and its client, with Node in the place of the worker.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Endpoint } from "../../app/client/endpoint.ts";
import { startEngine } from "../../wasm/engine.ts";
import { root } from "../support/zkm.ts";

export function startEmulator() {
  return new Endpoint((listener) => {
    const started = startEngine({
      script: pathToFileURL(join(root, "build/wasm/emulator.mjs")).href,
      wasm: join(root, "build/wasm/emulator.wasm"),
      send: listener.receive,
      defer: setImmediate,
    });
    return {
      send: (message) =>
        started.then((receive) => receive(message)).catch((error) => listener.lost(error.stack)),
      close() {},
    };
  });
}

/** Makes a request that begins a motion, and returns the moment at which that stops. */
export function stopAfter(emulator, method, params) {
  return new Promise((resolve, reject) => {
    const stopListening = emulator.on("moment", (moment) => {
      if (moment.state === "running") return;
      stopListening();
      resolve(moment);
    });
    emulator.call(method, params).catch(reject);
  });
}

export const move = (emulator, motion) => stopAfter(emulator, "move", { motion });
