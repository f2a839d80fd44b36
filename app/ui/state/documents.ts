import { create } from "zustand";
import type { Draft, Source } from "../../client/index.ts";
import { Document } from "./document.ts";
import { keepDraft } from "./drafts.ts";
import { attempt, messageOf } from "./notices.ts";
import { markChanged, useProject } from "./project.ts";
import { callStudio, useConnection } from "./studio.ts";

export interface Tab {
  path: string;
  /** Missing while it loads, and if it could not. */
  document?: Document;
  failure?: string;
  dirty: boolean;
}

/** A request to bring a place into view. */
export interface Reveal {
  path: string;
  line: number;
  column?: number;
  /** Whether the keyboard goes there too. */
  focus: boolean;
}

interface DocumentsState {
  tabs: Tab[];
  active?: string;
  reveal?: Reveal;
}

export const useDocuments = create<DocumentsState>(() => ({ tabs: [] }));

export const findTab = (path: string | undefined): Tab | undefined =>
  useDocuments.getState().tabs.find((tab) => tab.path === path);

export const openDocuments = (): Document[] =>
  useDocuments.getState().tabs.flatMap((tab) => tab.document ?? []);

export const sourcesOnScreen = (): Source[] =>
  openDocuments().map(({ path, textToBuild }) => ({ path, text: textToBuild }));

function replaceTab(old: Tab, tab: Tab): void {
  useDocuments.setState(({ tabs }) => ({ tabs: tabs.map((each) => (each === old ? tab : each)) }));
}

function recordDraft(draft: Draft): void {
  attempt(() =>
    keepDraft(draft).catch((error) => {
      // A lost studio has its own banner, which would otherwise be repeated at every key.
      if (!useConnection.getState().lost) throw error;
    }),
  );
}

/** Brings the dirty mark and the draft up to date with the text. */
export function noteState(document: Document): void {
  const { dirty } = document;
  const tab = findTab(document.path);
  if (tab?.document === document && tab.dirty !== dirty) replaceTab(tab, { ...tab, dirty });
  recordDraft(document.toDraft(dirty ? document.text : undefined));
}

async function load(project: string, path: string, draft?: Draft): Promise<Document> {
  const file = await callStudio("readFile", { path }).catch((error) => {
    // A draft outlives its file.
    if (!draft) throw error;
    return undefined;
  });
  const document = new Document(project, path, file, draft);
  document.model.onDidChangeContent(() => {
    noteState(document);
    markChanged();
  });
  return document;
}

export async function openFile(path: string, draft?: Draft): Promise<void> {
  const { project } = useProject.getState();
  useDocuments.setState({ active: path });
  if (!project || findTab(path)) return;
  const tab: Tab = { path, dirty: false };
  useDocuments.setState(({ tabs }) => ({ tabs: [...tabs, tab] }));
  try {
    const document = await load(project.path, path, draft);
    replaceTab(tab, { path, document, dirty: document.dirty });
    if (draft && !document.dirty) noteState(document);
  } catch (error) {
    replaceTab(tab, { ...tab, failure: messageOf(error) });
  }
}

export function reveal(request: Reveal): void {
  void openFile(request.path);
  useDocuments.setState({ reveal: request });
}

/** Closes a tab and forgets its unsaved edits. */
export function discardTab(path: string): void {
  const { tabs, active } = useDocuments.getState();
  const index = tabs.findIndex((tab) => tab.path === path);
  const tab = tabs[index];
  if (!tab) return;
  const rest = tabs.toSpliced(index, 1);
  const neighbour = rest[index] ?? rest.at(-1);
  useDocuments.setState({ tabs: rest, active: active === path ? neighbour?.path : active });
  if (tab.dirty && tab.document) {
    recordDraft(tab.document.toDraft(undefined));
    markChanged();
  }
  tab.document?.model.dispose();
}

/** Closes every tab. Unsaved edits stay as drafts. */
export function putTabsAway(): void {
  const documents = openDocuments();
  useDocuments.setState({ tabs: [] }, true);
  for (const document of documents) document.model.dispose();
}
