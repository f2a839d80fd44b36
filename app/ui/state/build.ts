import { encode } from "@msgpack/msgpack";
import { create } from "zustand";
import type { Diagnostic, Statement, Witness } from "../../client/index.ts";
import { sourcesOnScreen } from "./documents.ts";
import { messageOf } from "./notices.ts";
import { currentEdition, markChanged, useProject } from "./project.ts";
import { callStudio } from "./studio.ts";

/** All that a run starts from. */
export interface Runnable {
  edition: number;
  statement: Statement;
  witness: Witness;
}

interface BuildState {
  building: boolean;
  diagnostics: Diagnostic[];
  /** Why the last build could not even be tried. */
  failure?: string;
  runnable?: Runnable;
}

export const useBuild = create<BuildState>(() => ({ building: false, diagnostics: [] }));

function haveSameContents(a: Runnable, b: Runnable): boolean {
  const [left, right] = [encode([a.statement, a.witness]), encode([b.statement, b.witness])];
  return left.length === right.length && left.every((byte, index) => byte === right[index]);
}

async function buildEdition(edition: number): Promise<Omit<BuildState, "building">> {
  const name = useProject.getState().witness;
  try {
    const { diagnostics, statement, witness } = await callStudio("build", {
      sources: sourcesOnScreen(),
      witness: name,
    });
    if (!statement || !witness) return { diagnostics };
    const typed = { ...witness, standardInput: undefined, tape: undefined };
    return { diagnostics, runnable: { edition, statement, witness: name ? witness : typed } };
  } catch (error) {
    return { diagnostics: [], failure: messageOf(error) };
  }
}

async function buildLatest(): Promise<Runnable | undefined> {
  const before = useBuild.getState().runnable;
  useBuild.setState({ building: true });
  const edition = currentEdition();
  const result = await buildEdition(edition);
  if (edition !== currentEdition()) return buildLatest();
  if (before?.edition === edition && !result.failure) {
    if (result.runnable && haveSameContents(before, result.runnable)) {
      result.runnable = before;
    } else {
      // Nothing was edited here, so a file has changed on disk.
      markChanged();
      if (result.runnable) result.runnable.edition = currentEdition();
    }
  }
  useBuild.setState({ ...result, building: false }, true);
  return result.runnable;
}

let pending: Promise<Runnable | undefined> | undefined;

/** Builds what is on screen, again if that changes meanwhile. Nothing if there are errors. */
export function build(): Promise<Runnable | undefined> {
  pending ??= buildLatest().finally(() => {
    pending = undefined;
  });
  return pending;
}

export function useProblemCount(): number {
  return useBuild(
    ({ diagnostics, failure }) =>
      diagnostics.filter(({ severity }) => severity !== "note").length + (failure ? 1 : 0),
  );
}
