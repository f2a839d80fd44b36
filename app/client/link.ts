/** Carries whole messages to an engine, in order. It may be used as soon as it is made. */
export interface Link {
  send(message: Uint8Array<ArrayBuffer>): void;
  close(): void;
}

export interface LinkListener {
  receive(message: Uint8Array): void;
  /** `reason` is a sentence for the user. */
  lost(reason: string): void;
}

export type Dial = (listener: LinkListener) => Link;

/** `name` says who is at `url`: "the prover". */
export function dialSocket(url: string, name: string): Dial {
  return (listener) => {
    const socket = new WebSocket(url);
    socket.binaryType = "arraybuffer";
    const opened = new Promise((resolve) => socket.addEventListener("open", resolve));
    let reason = `Could not connect to ${name}.`;
    void opened.then(() => {
      reason = `The connection to ${name} was lost.`;
    });
    socket.addEventListener("message", (event) => listener.receive(new Uint8Array(event.data)));
    socket.addEventListener("close", () => listener.lost(reason));
    return {
      send: (message) => void opened.then(() => socket.send(message)),
      close: () => socket.close(),
    };
  };
}

export function dialWorker(start: () => Worker): Dial {
  return (listener) => {
    const worker = start();
    worker.addEventListener("message", (event) => listener.receive(event.data));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      listener.lost(`The emulator stopped: ${event.message ?? "it could not be loaded"}.`);
    });
    return {
      send: (message) => worker.postMessage(message, [message.buffer]),
      close: () => worker.terminate(),
    };
  };
}
