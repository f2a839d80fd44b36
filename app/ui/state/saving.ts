import { EngineError } from "../../client/index.ts";
import { ask } from "./dialogs.ts";
import type { Document } from "./document.ts";
import { discardTab, findTab, noteState, openDocuments } from "./documents.ts";
import { updateProject } from "./project.ts";
import { callStudio } from "./studio.ts";

/** Nothing if the file is gone or cannot be read. */
const readAgain = ({ path }: Document) => callStudio("readFile", { path }).catch(() => undefined);

async function write(document: Document, version: string | undefined): Promise<void> {
  const { path, text } = document;
  const contents = new TextEncoder().encode(text);
  document.markSaved(text, await callStudio("writeFile", { path, contents, version }));
  noteState(document);
  updateProject(await callStudio("project"));
}

async function resolveConflict(document: Document): Promise<void> {
  const answer = await ask(
    `${document.path} has changed on disk`,
    "Another program has changed it since it was opened here.",
    ["Overwrite with my text"],
  );
  if (answer) await write(document, (await readAgain(document))?.version);
}

/** Saves take turns, since each needs the version that the one before it wrote. */
export function save(document: Document): Promise<void> {
  return navigator.locks.request(document.model.uri.toString(), async () => {
    if (!document.dirty) return;
    try {
      await write(document, document.version);
    } catch (error) {
      if (!(error instanceof EngineError && error.kind === "conflict")) throw error;
      await resolveConflict(document);
    }
  });
}

export async function saveAll(): Promise<void> {
  for (const document of openDocuments()) await save(document);
}

export async function closeTab(path: string): Promise<void> {
  const document = findTab(path)?.document;
  if (document?.dirty) {
    const answer = await ask(`Save ${path}?`, "It has edits that are not saved.", [
      "Save",
      "Discard edits",
    ]);
    if (answer === "Save") await save(document);
    if (document.dirty && answer !== "Discard edits") return;
  }
  discardTab(path);
}

/** Shows what other programs have written to the open files that have no edits here. */
export async function followDisk(): Promise<void> {
  for (const document of openDocuments()) {
    const file = await readAgain(document);
    if (!file || document.model.isDisposed()) continue;
    if (document.dirty || file.version === document.version) continue;
    document.revertTo(file);
    noteState(document);
  }
}

/** The way out for edits when there is no studio to save them. */
export function downloadUnsaved(): void {
  for (const { path, text } of openDocuments().filter(({ dirty }) => dirty)) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text]));
    link.download = path;
    link.click();
  }
}
