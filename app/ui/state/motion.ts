import type { Motion, Time } from "../../client/index.ts";
import { sendBreakpoints, useBreakpoints } from "./breakpoints.ts";
import { build, type Runnable } from "./build.ts";
import { showPanel } from "./layout.ts";
import { currentEdition } from "./project.ts";
import { dropRun, emulator, loadRun, useRun } from "./run.ts";

let launching: { runnable: Runnable; done: Promise<void> } | undefined;

/** Starts a new run of `runnable`, stopped before its first instruction. */
export function launch(runnable: Runnable): Promise<void> {
  if (launching?.runnable === runnable) return launching.done;
  if (useRun.getState().run?.runnable !== runnable) useBreakpoints.setState({ instructions: [] });
  const done = loadRun(runnable)
    .then(sendBreakpoints)
    .finally(() => {
      if (launching?.done === done) launching = undefined;
    });
  launching = { runnable, done };
  return done;
}

/** Builds what is on screen and starts a new run of it. Says whether there is one. */
export async function restart(): Promise<boolean> {
  const runnable = await build();
  if (runnable) await launch(runnable);
  else showPanel("problems");
  return runnable !== undefined;
}

/** Moves the run. If it is stale, or over and asked to continue, a new one takes its place. */
export async function move(motion: Motion): Promise<void> {
  await launching?.done;
  const { run, moment } = useRun.getState();
  const spent = motion === "continue" && moment?.state === "ended";
  if ((spent || run?.runnable.edition !== currentEdition()) && !(await restart())) return;
  useRun.setState({ started: true });
  await emulator.call("move", { motion });
}

export function goTo(time: Time): Promise<void> {
  useRun.setState({ started: true });
  return emulator.call("goTo", { time });
}

export const pause = (): Promise<void> => emulator.call("pause");

export async function leaveRun(): Promise<void> {
  await Promise.allSettled([launching?.done]);
  if (useRun.getState().run) await pause();
  dropRun();
}

/** Goes back to before the run, even if what is on screen does not build. */
export async function stop(): Promise<void> {
  const { run } = useRun.getState();
  if (run) await launch(run.runnable);
  const runnable = await build();
  if (runnable && runnable !== run?.runnable) await launch(runnable);
}
