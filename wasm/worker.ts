import script from "../build/wasm/emulator.mjs?url";
import wasm from "../build/wasm/emulator.wasm?url";
import { startEngine } from "./engine.ts";

// A timer would do, but browsers delay each by some milliseconds.
const turns = new MessageChannel();

const started = startEngine({
  script,
  wasm,
  send: (message) => postMessage(message, { transfer: [message.buffer] }),
  defer(task) {
    turns.port1.onmessage = task;
    turns.port2.postMessage(null);
  },
});

// The page hears of a reported error, and not of a rejected promise.
addEventListener("message", ({ data }) => {
  started.then((receive) => receive(data)).catch(reportError);
});
