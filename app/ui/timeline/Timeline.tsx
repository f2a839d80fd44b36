import { useState } from "react";
import type { Time } from "../../client/index.ts";
import { goTo } from "../state/motion.ts";
import { attempt } from "../state/notices.ts";
import { emulator, useRun } from "../state/run.ts";
import { useQuery } from "../state/useQuery.ts";
import { formatCount } from "../widgets/format.ts";
import { Icon } from "../widgets/Icon.tsx";
import { StaleBadge } from "../widgets/StaleBadge.tsx";
import "./timeline.css";

const maxMarks = 150;

/** The times of the oracle calls, or of an even sample if there are too many to draw. */
async function oracleTimes(total: number): Promise<Time[]> {
  const length = Math.min(total, maxMarks);
  const sample = Array.from({ length }, (_, index) =>
    emulator.call("oracleCalls", { first: Math.floor((index * total) / length), count: 1 }),
  );
  return (await Promise.all(sample)).flat().map((call) => call.time);
}

function TimeField({ time, disabled }: { time: Time; disabled: boolean }) {
  const [typed, setTyped] = useState<string>();
  const wanted = Number(typed?.replace(/[,_\s]/g, "") || Number.NaN);
  const valid = Number.isSafeInteger(wanted) && wanted >= 0;
  return (
    <input
      className="field"
      aria-label="Go to instruction"
      title="Instructions executed so far. Type a number to go there."
      aria-invalid={typed !== undefined && !valid}
      disabled={disabled}
      value={typed ?? formatCount(time)}
      onChange={({ target }) => setTyped(target.value)}
      onFocus={({ target }) => target.select()}
      onBlur={() => setTyped(undefined)}
      onKeyDown={({ key }) => {
        if (key !== "Enter" || !valid) return;
        setTyped(undefined);
        attempt(() => goTo(wanted));
      }}
    />
  );
}

export function Timeline() {
  const { run, moment } = useRun();
  const { time = 0, recordedTime = 0, recordedOracleCalls = 0, ending } = moment ?? {};
  // The thumb stays under the pointer while the engine catches up.
  const [held, setHeld] = useState<Time>();
  const { data: marks } = useQuery(
    moment?.state === "running" ? undefined : () => oracleTimes(recordedOracleCalls),
    [run, recordedOracleCalls],
  );
  const percent = (at: Time) => `${(100 * at) / Math.max(recordedTime, 1)}%`;

  return (
    <div className="timeline">
      <div className="timeline-time">
        <span className="muted">Instruction</span>
        <TimeField time={time} disabled={!run} />
      </div>
      <div className="timeline-track">
        <svg aria-hidden="true">
          <rect className="recorded" width="100%" />
          <rect className="past" width={percent(held ?? time)} />
          {recordedOracleCalls > 0 &&
            marks?.map((at) => <rect className="oracle" key={at} x={percent(at)} />)}
        </svg>
        <input
          type="range"
          aria-label="Timeline"
          title="Drag to go back and forth through the run. The ticks are oracle calls."
          disabled={recordedTime === 0}
          max={Math.max(recordedTime, 1)}
          value={held ?? time}
          onPointerDown={() => setHeld(time)}
          onLostPointerCapture={() => setHeld(undefined)}
          onPointerUp={() => setHeld(undefined)}
          onChange={({ target }) => {
            const wanted = target.valueAsNumber;
            if (held !== undefined) setHeld(wanted);
            attempt(() => goTo(wanted));
          }}
        />
      </div>
      <span className="muted">
        {formatCount(recordedTime)} {ending ? "in all" : "recorded"}
      </span>
      {ending && (
        <span
          className={ending.accepted ? "badge good" : "badge bad"}
          title={ending.explanation.description}
        >
          <Icon name={ending.accepted ? "check" : "circle-slash"} />
          {ending.outcome.toUpperCase()}
        </span>
      )}
      <StaleBadge edition={run?.runnable.edition} what="run" />
    </div>
  );
}
