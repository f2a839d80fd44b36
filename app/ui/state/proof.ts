import { create } from "zustand";
import {
  CycleBoundExceeded,
  type Ending,
  type Explanation,
  type Preparation,
  type Progress,
  prove,
  type Role,
  type Time,
  type Verdict,
} from "../../client/index.ts";
import { build, type Runnable } from "./build.ts";
import { showPanel } from "./layout.ts";
import { launch, move, pause } from "./motion.ts";
import { messageOf } from "./notices.ts";
import { currentEdition } from "./project.ts";
import { emulator, isMoving, useRun } from "./run.ts";
import { reconnect, studio } from "./studio.ts";

export type ProofStage =
  | { kind: "building" | "recording" | "proving" | "cancelled" | "unbuilt" }
  | { kind: "unprovable"; ending: Ending; time: Time }
  | { kind: "overrun"; explanation: Explanation }
  /** No verdict was reached. This is never a rejection. */
  | { kind: "failed"; message: string }
  | { kind: "decided"; verdicts: Record<Role, Verdict> };

export interface PartyProgress extends Progress {
  /** When the phase began, in seconds by this page's clock. */
  since: number;
  /** In cycles a second, over the latest phase that has any. */
  rate?: number;
}

interface ProofState extends Partial<Record<Role, PartyProgress>> {
  stage?: ProofStage;
  runnable?: Runnable;
  edition?: number;
  preparation?: Preparation;
}

export const useProof = create<ProofState>(() => ({}));

export const isProving = (stage: ProofStage | undefined): boolean =>
  stage?.kind === "building" || stage?.kind === "recording" || stage?.kind === "proving";

let underWay: AbortController | undefined;

/** Resolves when the run has ended, or has been stopped before that. */
async function recordToEnd(): Promise<void> {
  await move("runToEnd");
  await new Promise<void>((resolve) => {
    const finish = () => {
      for (const stopListening of listeners) stopListening();
      resolve();
    };
    const listeners = [
      emulator.on("moment", (moment) => isMoving(moment) || finish()),
      emulator.on("disconnected", finish),
    ];
  });
}

function advance(last: PartyProgress | undefined, progress: Progress): PartyProgress {
  const now = performance.now() / 1000;
  const since = last?.phase === progress.phase ? last.since : now;
  const isClocked = progress.phase !== "planning" && progress.done > 0 && now > since;
  return { ...progress, since, rate: isClocked ? progress.done / (now - since) : last?.rate };
}

async function conduct(signal: AbortSignal): Promise<ProofStage> {
  const update = (change: ProofState) => {
    if (!signal.aborted) useProof.setState(change);
  };
  await reconnect();
  const runnable = await build();
  signal.throwIfAborted();
  update({ runnable, edition: currentEdition() });
  if (!runnable) return { kind: "unbuilt" };

  update({ stage: { kind: "recording" } });
  if (useRun.getState().run?.runnable !== runnable) await launch(runnable);
  if (!useRun.getState().moment?.ending) await recordToEnd();
  signal.throwIfAborted();
  const { run, moment, failure } = useRun.getState();
  if (failure) return { kind: "failed", message: failure };
  if (run?.runnable !== runnable || !moment?.ending) return { kind: "cancelled" };
  if (!moment.ending.accepted) {
    return { kind: "unprovable", ending: moment.ending, time: moment.recordedTime };
  }

  const inputs = await emulator.call("recordedInputs");
  update({ stage: { kind: "proving" } });
  showPanel("proof");
  try {
    const verdicts = await prove(studio, runnable.statement, inputs, {
      signal,
      onPrepared: (preparation) => update({ preparation }),
      onProgress: (role, progress) =>
        update({ [role]: advance(useProof.getState()[role], progress) }),
    });
    return { kind: "decided", verdicts };
  } catch (error) {
    if (!(error instanceof CycleBoundExceeded) || useRun.getState().run !== run) throw error;
    const explanation = await emulator.call("goToOverrun", { needed: error.needed });
    return { kind: "overrun", explanation };
  }
}

/** Builds what is on screen, finishes the recording, and has two new processes prove it. */
export async function startProof(): Promise<void> {
  underWay?.abort();
  underWay = new AbortController();
  const { signal } = underWay;
  useProof.setState({ stage: { kind: "building" } }, true);
  showPanel("proof");
  const stage = await conduct(signal).catch(
    (error): ProofStage => ({ kind: "failed", message: messageOf(error) }),
  );
  if (signal.aborted) return;
  useProof.setState({ stage });
  if (stage.kind !== "cancelled") showPanel("proof");
}

export async function cancelProof(): Promise<void> {
  const { stage } = useProof.getState();
  if (!isProving(stage)) return;
  underWay?.abort();
  useProof.setState({ stage: { kind: "cancelled" } });
  if (stage?.kind === "recording") await pause();
}

export function dropProof(): void {
  underWay?.abort();
  useProof.setState({}, true);
}
