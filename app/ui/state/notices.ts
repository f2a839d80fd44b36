import { create } from "zustand";

/** Failures that belong to no one panel. Each stays until it is dismissed. */
export const useNotices = create<string[]>(() => []);

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export function notify(message: string): void {
  useNotices.setState((all) => [...all.filter((other) => other !== message), message], true);
}

export function dismiss(message: string): void {
  useNotices.setState((all) => all.filter((other) => other !== message), true);
}

/** Starts what the user asked for, and tells them if it fails. */
export function attempt(action: () => unknown): void {
  (async () => action())().catch((error) => notify(messageOf(error)));
}
