// Unsaved edits are kept by the studio, since the browser's storage is tied to a port that may
// differ next time. Until the studio has one, it waits in that storage, which needs no engine.
import type { Draft } from "../../client/index.ts";
import { callStudio } from "./studio.ts";

const prefix = "draft:";
const waiting = new Map<string, Draft>();
let sending: Promise<void> | undefined;

export const hasWaitingDrafts = (): boolean => waiting.size > 0;

async function sendWaiting(): Promise<void> {
  for (const [key, draft] of waiting) {
    await callStudio("keepDraft", { draft });
    if (waiting.get(key) !== draft) continue;
    waiting.delete(key);
    localStorage.removeItem(key);
  }
}

export function sendDrafts(): Promise<void> {
  sending ??= sendWaiting().finally(() => {
    sending = undefined;
  });
  return sending;
}

/** A draft without text says that the file has no unsaved edits any more. */
export async function keepDraft(draft: Draft): Promise<void> {
  const key = prefix + JSON.stringify([draft.project, draft.path]);
  // At the map's end, a loop that is already under way still comes to it.
  waiting.delete(key);
  waiting.set(key, draft);
  const sent = sendDrafts();
  try {
    localStorage.setItem(key, JSON.stringify(draft));
  } finally {
    await sent;
  }
}

/** The newest draft of each file of `project`, wherever it was left. */
export async function recoverDrafts(project: string): Promise<Draft[]> {
  // Any that the studio cannot take are still in the storage.
  await Promise.allSettled([sendDrafts()]);
  const unsent = Object.entries(localStorage)
    .filter(([key]) => key.startsWith(prefix))
    .map(([, json]): Draft => JSON.parse(json))
    .filter((draft) => draft.project === project);
  const kept = await callStudio("drafts", { project });
  const oldestFirst = [...kept, ...unsent].sort((a, b) => a.editedAt - b.editedAt);
  const newest = [...new Map(oldestFirst.map((draft) => [draft.path, draft])).values()];
  if (unsent.length > 0) await Promise.allSettled(newest.map(keepDraft));
  return newest.filter((draft) => draft.text !== undefined);
}
