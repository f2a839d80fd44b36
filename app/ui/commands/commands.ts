import { useSyncExternalStore } from "react";
import type { Motion } from "../../client/index.ts";
import { clearBreakpoints, toggleLineBreakpoint } from "../state/breakpoints.ts";
import { useCursor } from "../state/cursor.ts";
import { openDialog } from "../state/dialogs.ts";
import { findTab, useDocuments } from "../state/documents.ts";
import { resetLayout } from "../state/layout.ts";
import { goTo, move, pause, restart, stop } from "../state/motion.ts";
import { currentEdition, useProject } from "../state/project.ts";
import { cancelProof, isProving, startProof, useProof } from "../state/proof.ts";
import { isMoving, useRun } from "../state/run.ts";
import { save, saveAll } from "../state/saving.ts";
import { openProject } from "../state/workspace.ts";
import { toggleTheme } from "../theme/theme.ts";

export interface Command {
  label: string;
  icon: string;
  /** Modifiers in the order Ctrl, Alt, Shift. On macOS, Ctrl is the Command key. */
  key?: string;
  enabled?(): boolean;
  run(): unknown;
}

const moment = () => useRun.getState().moment;
const hasProject = () => useProject.getState().project !== undefined;
const isStale = () => useRun.getState().run?.runnable.edition !== currentEdition();
const canMove = () => hasProject() && (isStale() || !isMoving(moment()));

function step(label: string, icon: string, key: string, motion: Motion): Command {
  return { label, icon, key, enabled: canMove, run: () => move(motion) };
}

async function openFolder(): Promise<void> {
  if (!window.desktop) return openDialog({ kind: "openFolder" });
  const path = await window.desktop.chooseFolder();
  if (path) await openProject(path);
}

async function saveActive(): Promise<void> {
  const document = findTab(useDocuments.getState().active)?.document;
  if (document) await save(document);
}

async function toggleBreakpoint(): Promise<void> {
  const { cursor } = useCursor.getState();
  if (cursor) await toggleLineBreakpoint(cursor);
}

const table = {
  openFolder: { label: "Open folder…", icon: "folder-opened", key: "Ctrl+O", run: openFolder },
  save: { label: "Save", icon: "save", key: "Ctrl+S", run: saveActive },
  saveAll: { label: "Save all", icon: "save-all", key: "Ctrl+Alt+S", run: saveAll },
  continue: step("Run", "debug-continue", "F5", "continue"),
  pause: {
    label: "Pause",
    icon: "debug-pause",
    key: "F6",
    enabled: () => isMoving(moment()),
    run: pause,
  },
  stepOver: step("Step over", "debug-step-over", "F10", "stepOver"),
  stepInto: step("Step into", "debug-step-into", "F11", "stepInto"),
  stepOut: step("Step out", "debug-step-out", "Shift+F11", "stepOut"),
  stepInstruction: step("Step one instruction", "arrow-right", "Alt+F10", "stepInstruction"),
  stepBack: {
    label: "Step back one instruction",
    icon: "debug-step-back",
    key: "Alt+Shift+F10",
    enabled: () => canMove() && (moment()?.time ?? 0) > 0,
    run: () => goTo((moment()?.time ?? 1) - 1),
  },
  restart: {
    label: "Restart",
    icon: "debug-restart",
    key: "Ctrl+Shift+F5",
    enabled: hasProject,
    run: async () => (await restart()) && move("continue"),
  },
  stop: {
    label: "Stop",
    icon: "debug-stop",
    key: "Shift+F5",
    enabled: () => useRun.getState().started,
    run: stop,
  },
  toggleBreakpoint: {
    label: "Toggle breakpoint",
    icon: "debug-breakpoint",
    key: "F9",
    run: toggleBreakpoint,
  },
  clearBreakpoints: { label: "Remove all breakpoints", icon: "close-all", run: clearBreakpoints },
  prove: {
    label: "Prove",
    icon: "shield",
    key: "Ctrl+F5",
    enabled: () => hasProject() && !isProving(useProof.getState().stage),
    run: startProof,
  },
  cancelProof: {
    label: "Cancel proof",
    icon: "close",
    enabled: () => isProving(useProof.getState().stage),
    run: cancelProof,
  },
  toggleTheme: { label: "Switch between light and dark", icon: "color-mode", run: toggleTheme },
  resetLayout: { label: "Reset the layout", icon: "layout", run: resetLayout },
} satisfies Record<string, Command>;

export type CommandId = keyof typeof table;

export const commands: Record<CommandId, Command> = table;

export const isEnabled = (id: CommandId): boolean => commands[id].enabled?.() ?? true;

function watchConditions(listener: () => void): () => void {
  const stops = [useProject, useRun, useProof].map((store) => store.subscribe(listener));
  return () => {
    for (const stopWatching of stops) stopWatching();
  };
}

export function useEnabled(id: CommandId): boolean {
  return useSyncExternalStore(watchConditions, () => isEnabled(id));
}
