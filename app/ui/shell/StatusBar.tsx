import type { Moment, RunState } from "../../client/index.ts";
import { useBuild, useProblemCount } from "../state/build.ts";
import { useCursor } from "../state/cursor.ts";
import { showPanel } from "../state/layout.ts";
import { useRun } from "../state/run.ts";
import { plural } from "../widgets/format.ts";
import { Icon } from "../widgets/Icon.tsx";
import { LocationLink } from "../widgets/LocationLink.tsx";

const states: Record<Exclude<RunState, "ended">, [icon: string, text: string]> = {
  running: ["loading", "Running"],
  paused: ["debug-pause", "Paused"],
  atBreakpoint: ["debug-breakpoint", "At a breakpoint"],
  waitingForStdin: ["keyboard", "Waiting for standard input"],
  waitingForTape: ["keyboard", "Waiting for the tape"],
};

function describe({ state, ending }: Moment): [icon: string, text: string, tone?: string] {
  if (state !== "ended") return states[state];
  const text = `Ended: ${ending?.explanation.description}`;
  return ending?.accepted ? ["pass", text, "good"] : ["circle-slash", text, "bad"];
}

function RunStatus() {
  const moment = useRun((state) => (state.started ? state.moment : undefined));
  const ready = useRun((state) => state.run !== undefined);
  if (!moment) return ready ? "Ready" : "No run";
  const [icon, text, tone] = describe(moment);
  return (
    <>
      <Icon name={icon} tone={tone} />
      <span className="clip">{text}</span>
      {moment.location && moment.state !== "running" && <LocationLink location={moment.location} />}
      {moment.inLibrary && moment.symbol && moment.state !== "running" && (
        <span className="clip">inside {moment.symbol}</span>
      )}
    </>
  );
}

export function StatusBar() {
  const building = useBuild((state) => state.building);
  const problems = useProblemCount();
  const cursor = useCursor((state) => state.cursor);
  return (
    <footer className="status-bar">
      <div role="status" aria-label="Run">
        <RunStatus />
      </div>
      <span className="spacer" />
      {cursor && (
        <span>
          Ln {cursor.line}, Col {cursor.column}
        </span>
      )}
      <button type="button" onClick={() => showPanel("problems")}>
        <Icon name={building ? "loading" : problems > 0 ? "warning" : "check"} />
        {problems > 0 ? plural(problems, "problem") : "No problems"}
      </button>
    </footer>
  );
}
