import { useState } from "react";
import { emulator } from "../../state/run.ts";
import { useQuery } from "../../state/useQuery.ts";
import { Choice } from "../../widgets/Choice.tsx";
import { formatCount, plural } from "../../widgets/format.ts";
import { Icon } from "../../widgets/Icon.tsx";
import { Placeholder } from "../../widgets/Placeholder.tsx";
import { type RunProps, withRun } from "../WithRun.tsx";
import { Bands } from "./Bands.tsx";
import { wordNames } from "./words.ts";
import "./cache.css";

const slotsDrawn = 1024;
const caches = { Memory: "memory", Registers: "registers" } as const;

const purpose =
  "The prover keeps the words that are needed soonest at the front, and each access touches only slot 0.";

function Cache({ run, moment }: RunProps) {
  const [chosen, choose] = useState<"memory" | "registers">();
  const running = moment.state === "running";
  const { data, failure, busy } = useQuery(
    running
      ? undefined
      : async () => ({ run, ...(await emulator.call("cacheView", { slots: slotsDrawn })) }),
    [run, moment.time, moment.state],
  );
  if (failure) {
    return (
      <Placeholder icon="error" tone="bad" title="There is no plan to show">
        {failure}
      </Placeholder>
    );
  }
  if (data?.run !== run) {
    return (
      <Placeholder icon="loading" title={running ? "Pause to see the plan" : "Planning…"}>
        {purpose}
      </Placeholder>
    );
  }

  const { accesses, slots } = data.memory;
  const usesMemory = accesses > 0 || slots.some((slot) => slot.neededIn !== undefined);
  const shown = chosen ?? (usesMemory ? "memory" : "registers");
  const cache = data[shown];
  const behind = running || (busy && data.time !== moment.time);
  return (
    <>
      <div className="panel-bar cache-bar">
        <Choice label="Cache" options={caches} value={shown} onChange={choose} />
        <strong>Cycle {formatCount(data.cycle)}</strong>
        <span>{plural(cache.accesses, "access", "accesses")}</span>
        <span className={cache.misses > 0 ? "warning" : undefined}>
          {plural(cache.misses, "miss", "misses")}
        </span>
        <span title="A miss skips cycles until its word has come to slot 0.">
          {plural(data.skipped, "cycle")} skipped
        </span>
        <span>{plural(cache.swaps, "swap")}</span>
        <span title="The delay C spreads the partitions out. Strict is BubbleRAM, which never misses.">
          delay {cache.delay}
        </span>
        {cache.ticksPerCycle > 1 && (
          <span title="The levels count in ticks, one for each access.">
            {cache.ticksPerCycle} ticks a cycle
          </span>
        )}
        <span className="spacer" />
        {behind && (
          <span className="badge cache-behind">
            <Icon name="loading" />
            {running ? "Running" : "Planning"}
          </span>
        )}
        {!behind && data.provisional && (
          <span
            className="badge"
            title="The words that the run needs much later may still change the plan."
          >
            Provisional
          </span>
        )}
        <span className="cache-legend clip" title={purpose}>
          +n: needed in n cycles · soon <i /> later
        </span>
      </div>
      <div className={behind ? "panel-body cache-view behind" : "panel-body cache-view"}>
        <Bands key={shown} cache={cache} name={wordNames(shown, run.program.stride)} />
      </div>
    </>
  );
}

export const CachePanel = withRun(Cache, purpose);
