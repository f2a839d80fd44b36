import { create } from "zustand";
import {
  type Input,
  type Listing,
  type LoadedProgram,
  type Moment,
  startEmulator,
  type Time,
} from "../../client/index.ts";
import type { Runnable } from "./build.ts";
import { messageOf } from "./notices.ts";
import { replaceOracles } from "./oracles.ts";

export const emulator = startEmulator();

/** A line typed at the console, and where it belongs among the output. */
export interface Echo {
  time: Time;
  outputBytes: number;
  text: string;
}

export interface Run {
  runnable: Runnable;
  program: LoadedProgram;
  listing: Listing;
}

interface RunState {
  run?: Run;
  moment?: Moment;
  /** Where the run rested before it came to the moment, to tell what has changed. */
  previous?: Moment;
  /** Why there is no run. */
  failure?: string;
  /** Until the user moves it, the run is replaced by each new build. */
  started: boolean;
  echoes: Echo[];
}

const noRun: RunState = { started: false, echoes: [], previous: undefined };

export const useRun = create<RunState>(() => noRun);

/** A motion that is over sooner is never shown as running, so that stepping does not flicker. */
const briefMotionMilliseconds = 80;
let heldBack: number | undefined;

export function dropRun(failure?: string): void {
  clearTimeout(heldBack);
  replaceOracles(emulator);
  useRun.setState({ ...noRun, failure }, true);
}

function showMoment(moment: Moment): void {
  useRun.setState(({ moment: last, previous }) => ({
    moment,
    previous: last?.state === "running" || last?.time === moment.time ? previous : last,
  }));
}

emulator.on("moment", (moment) => {
  clearTimeout(heldBack);
  const setsOff = moment.state === "running" && !isMoving(useRun.getState().moment);
  if (setsOff) heldBack = window.setTimeout(showMoment, briefMotionMilliseconds, moment);
  else showMoment(moment);
});
emulator.on("disconnected", (error) => dropRun(error.message));

export async function loadRun(runnable: Runnable): Promise<void> {
  const { statement, witness } = runnable;
  try {
    const program = await emulator.call("load", { statement, witness, linkedOracles: true });
    replaceOracles(emulator, statement);
    const listing = await emulator.call("disassemble");
    useRun.setState({ ...noRun, run: { runnable, program, listing }, failure: undefined });
  } catch (error) {
    dropRun(messageOf(error));
    throw error;
  }
}

export function awaitedInput(moment: Moment | undefined): Input | undefined {
  if (moment?.state === "waitingForStdin") return "stdin";
  return moment?.state === "waitingForTape" ? "tape" : undefined;
}

/** Whether a motion is under way, even if it waits for the console. */
export const isMoving = (moment: Moment | undefined): boolean =>
  moment?.state === "running" || awaitedInput(moment) !== undefined;

/** Answers the read that waits: with a line, or without one with the end of input. */
export async function answerRead(line?: string): Promise<void> {
  const { moment } = useRun.getState();
  const input = awaitedInput(moment);
  if (!moment || !input) return;
  if (line === undefined) await emulator.call("closeInput", { input });
  else await emulator.call("type", { input, text: `${line}\n` });
  const echo = {
    time: moment.time,
    outputBytes: moment.outputBytes,
    text: line ?? "(end of input)",
  };
  useRun.setState(({ echoes }) => ({ echoes: [...echoes, echo] }));
}
