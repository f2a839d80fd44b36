/** What exports.cc and Emscripten offer. */
interface Exports {
  HEAPU8: Uint8Array;
  _reserve_request(size: number): number;
  _receive_request(): void;
  _work(): number;
}

export interface EngineHost {
  /** The addresses of the two files that Emscripten builds. */
  script: string;
  wasm: string;
  send(message: Uint8Array<ArrayBuffer>): void;
  /** Calls `task` once the messages that are waiting have been delivered. */
  defer(task: () => void): void;
}

/** How long the engine works before it looks for new requests. */
const turnMilliseconds = 10;

/** Starts the WebAssembly engine, in a worker or in Node, and returns what takes its requests. */
export async function startEngine(host: EngineHost): Promise<(request: Uint8Array) => void> {
  const { default: instantiate } = await import(/* @vite-ignore */ host.script);
  const engine: Exports = await instantiate({ locateFile: () => host.wasm, send: host.send });
  let working = false;

  function takeTurn(): void {
    const end = performance.now() + turnMilliseconds;
    do working = engine._work() !== 0;
    while (working && performance.now() < end);
    if (working) host.defer(takeTurn);
  }

  return (request) => {
    const address = engine._reserve_request(request.length);
    engine.HEAPU8.set(request, address);
    engine._receive_request();
    if (!working) takeTurn();
  };
}
