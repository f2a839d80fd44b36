import { Endpoint } from "./endpoint.ts";
import { dialSocket } from "./link.ts";
import type { StudioRequests } from "./messages/studio.ts";

export type Studio = Endpoint<StudioRequests>;

/** `address` is the one that `zkm studio` prints, with the token in its fragment. */
export function connectStudio(address: string): Studio {
  const { host, hash } = new URL(address);
  return new Endpoint(dialSocket(`ws://${host}/control?${hash.slice(1)}`, "the studio"));
}
