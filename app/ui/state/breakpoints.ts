import { create } from "zustand";
import type { Location } from "../../client/index.ts";
import { currentEdition } from "./project.ts";
import { emulator, useRun } from "./run.ts";

export interface LineBreakpoint extends Location {
  /** The line at which it stops the run, 0 if it has no code, or nothing before we know. */
  placed?: number;
}

interface BreakpointsState {
  lines: LineBreakpoint[];
  /** Of the loaded program, by index. */
  instructions: number[];
}

export const useBreakpoints = create<BreakpointsState>(() => ({ lines: [], instructions: [] }));

export async function sendBreakpoints(): Promise<void> {
  // After an edit the lines no longer fit the run. The next one gets them.
  if (useRun.getState().run?.runnable.edition !== currentEdition()) return;
  const { lines, instructions } = useBreakpoints.getState();
  const placed = await emulator.call("setBreakpoints", {
    lines: lines.map(({ path, line }) => ({ path, line })),
    instructions,
  });
  if (lines !== useBreakpoints.getState().lines) return;
  useBreakpoints.setState({
    lines: lines.map((breakpoint, index) => ({ ...breakpoint, placed: placed[index]?.line ?? 0 })),
  });
}

function toggled<Item>(items: Item[], item: Item, matches: (other: Item) => boolean): Item[] {
  return items.some(matches) ? items.filter((other) => !matches(other)) : [...items, item];
}

export function toggleLineBreakpoint({ path, line }: Location): Promise<void> {
  useBreakpoints.setState(({ lines }) => ({
    lines: toggled(lines, { path, line }, (other) => other.path === path && other.line === line),
  }));
  return sendBreakpoints();
}

export function toggleInstructionBreakpoint(index: number): Promise<void> {
  useBreakpoints.setState(({ instructions }) => ({
    instructions: toggled(instructions, index, (other) => other === index),
  }));
  return sendBreakpoints();
}

/** An edit has carried the breakpoints of `path` to these lines. */
export function moveBreakpoints(path: string, moved: number[]): void {
  useBreakpoints.setState(({ lines }) => ({
    lines: [
      ...lines.filter((breakpoint) => breakpoint.path !== path),
      ...[...new Set(moved)].map((line) => ({ path, line })),
    ],
  }));
}

export function clearBreakpoints(): Promise<void> {
  useBreakpoints.setState({ lines: [], instructions: [] });
  return sendBreakpoints();
}
