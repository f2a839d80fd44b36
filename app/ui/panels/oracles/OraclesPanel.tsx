import { useMemo } from "react";
import type { OracleCall } from "../../../client/index.ts";
import { goTo } from "../../state/motion.ts";
import { attempt } from "../../state/notices.ts";
import { useRadix } from "../../state/radix.ts";
import { emulator } from "../../state/run.ts";
import { useQuery } from "../../state/useQuery.ts";
import { formatCount, formatLocation, formatWord, plural } from "../../widgets/format.ts";
import { Placeholder } from "../../widgets/Placeholder.tsx";
import { VirtualRows } from "../../widgets/VirtualRows.tsx";
import { type RunProps, withRun } from "../WithRun.tsx";
import "./oracles.css";

function Call({ call, now }: { call: OracleCall; now: number }) {
  const radix = useRadix();
  const write = (words: number[]) => words.map((word) => formatWord(word, radix));
  const isDecoded = call.name.endsWith(")");
  const signature = isDecoded ? call.name : `${call.name}(${write(call.arguments).join(", ")})`;
  return (
    <button
      type="button"
      className={`row oracle-call ${call.time > now ? "future" : ""}`}
      aria-current={call.time === now}
      title={call.time > now ? "Go forward to this call" : "Go back to this call"}
      onClick={() => attempt(() => goTo(call.time))}
    >
      <span className="muted">{formatCount(call.index + 1)}</span>
      <span>{formatCount(call.time)}</span>
      <code className="clip">{signature}</code>
      <span className="clip muted">{call.location && formatLocation(call.location)}</span>
      <span className="muted">
        {call.answerWords > 0 ? plural(call.answerWords, "word") : "none"}
      </span>
      <code className="clip">
        {write(call.answer).join(" ")}
        {call.answerWords > call.answer.length && " …"}
      </code>
    </button>
  );
}

function Calls({ run, moment, first, count }: RunProps & { first: number; count: number }) {
  const { data: calls, failure } = useQuery(
    () => emulator.call("oracleCalls", { first, count }),
    [run, first, count],
  );
  if (failure) {
    return (
      <Placeholder icon="error" tone="bad" title="The calls cannot be listed">
        {failure}
      </Placeholder>
    );
  }
  return calls?.map((call) => <Call key={call.index} call={call} now={moment.time} />);
}

function Oracles({ run, moment }: RunProps) {
  const { oracleCalls, recordedOracleCalls: total } = moment;
  const row = Math.min(oracleCalls, total - 1);
  const target = useMemo(() => ({ row }), [row]);
  if (total === 0) {
    return (
      <Placeholder
        icon="comment-discussion"
        title={`No oracle calls${moment.ending ? "" : " yet"}`}
      >
        An oracle works outside the proof and puts its answer on the tape, for the program to check.
        Each call of the run is listed here.
      </Placeholder>
    );
  }
  return (
    <>
      <div className="row oracle-call oracle-heading caption">
        <span>Call</span>
        <span>Instruction</span>
        <span>Oracle</span>
        <span>Called from</span>
        <span>Answer</span>
        <span>Put on the tape</span>
      </div>
      <VirtualRows label="Oracle calls" count={total} target={target}>
        {(first, count) => <Calls run={run} moment={moment} first={first} count={count} />}
      </VirtualRows>
    </>
  );
}

export const OraclesPanel = withRun(Oracles, "The run's oracle calls are listed here.");
