import { decode, encode } from "@msgpack/msgpack";
import type { Dial, Link } from "./link.ts";
import type { ErrorKind } from "./messages/common.ts";

/** A request failed. The message is fit to show. */
export class EngineError extends Error {
  readonly kind: ErrorKind;

  constructor(kind: ErrorKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

type Incoming =
  | { id: number; result?: unknown }
  | { id: number; error: { kind: ErrorKind; message: string } }
  | { event: string; data: unknown };

type ParamsOf<Request> = Request extends (...params: infer Params) => unknown ? Params : never;
type ResultOf<Request> = Request extends (...params: never) => infer Result ? Result : never;
type WithLoss<Events> = Events & { disconnected: EngineError };

/**
 * The requests and events of one engine. It connects on the first call, and again on the first
 * after a loss, which rejects all pending calls and is announced as the event `disconnected`.
 */
export class Endpoint<Requests, Events = unknown> {
  readonly #dial: Dial;
  readonly #pending = new Map<number, { resolve(result: never): void; reject(e: Error): void }>();
  readonly #listeners = new Set<{ event: PropertyKey; listener(data: never): void }>();
  #link: Link | undefined;
  #nextId = 1;

  constructor(dial: Dial) {
    this.#dial = dial;
  }

  call<Method extends keyof Requests>(
    method: Method,
    ...[params]: ParamsOf<Requests[Method]>
  ): Promise<ResultOf<Requests[Method]>> {
    return new Promise((resolve, reject) => {
      const id = this.#nextId++;
      const request = encode({ id, method, params: params ?? {} }, { ignoreUndefined: true });
      this.#link ??= this.#connect();
      this.#pending.set(id, { resolve, reject });
      this.#link.send(request as Uint8Array<ArrayBuffer>);
    });
  }

  /** Returns the function that stops listening. */
  on<Event extends keyof WithLoss<Events>>(
    event: Event,
    listener: (data: WithLoss<Events>[Event]) => void,
  ): () => void {
    const entry = { event, listener };
    this.#listeners.add(entry);
    return () => void this.#listeners.delete(entry);
  }

  /** Rejects pending calls, without the event. */
  close(error: Error = new EngineError("disconnected", "The connection was closed.")): void {
    const link = this.#link;
    this.#link = undefined;
    link?.close();
    for (const call of this.#pending.values()) call.reject(error);
    this.#pending.clear();
  }

  #connect(): Link {
    const link = this.#dial({
      receive: (message) => {
        if (this.#link === link) this.#receive(decode(message) as Incoming);
      },
      lost: (reason) => {
        if (this.#link !== link) return;
        const error = new EngineError("disconnected", reason);
        this.close(error);
        this.#emit("disconnected", error);
      },
    });
    return link;
  }

  #receive(message: Incoming): void {
    if ("event" in message) {
      this.#emit(message.event, message.data);
      return;
    }
    const call = this.#pending.get(message.id);
    this.#pending.delete(message.id);
    if ("error" in message)
      call?.reject(new EngineError(message.error.kind, message.error.message));
    else call?.resolve(message.result as never);
  }

  #emit(event: string, data: unknown): void {
    for (const entry of [...this.#listeners]) {
      if (entry.event === event) entry.listener(data as never);
    }
  }
}
