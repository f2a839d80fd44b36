import type { ComponentType } from "react";
import type { Moment } from "../../client/index.ts";
import { CommandButton } from "../commands/CommandButton.tsx";
import { useBuild } from "../state/build.ts";
import { showPanel } from "../state/layout.ts";
import { useProject } from "../state/project.ts";
import { type Run, useRun } from "../state/run.ts";
import { Button } from "../widgets/Button.tsx";
import { Placeholder } from "../widgets/Placeholder.tsx";

export interface RunProps {
  run: Run;
  moment: Moment;
}

function NoRun({ purpose }: { purpose: string }) {
  const failure = useRun((state) => state.failure);
  const hasProject = useProject((state) => state.project !== undefined);
  const unbuilt = useBuild((state) => !state.building && !state.runnable);
  if (failure) {
    return (
      <Placeholder icon="error" tone="bad" title="There is no run">
        {failure}
        <CommandButton id="continue" look="text" label="Run again" />
      </Placeholder>
    );
  }
  if (!hasProject) {
    return (
      <Placeholder icon="circle-large-outline" title="No program yet">
        {purpose}
      </Placeholder>
    );
  }
  if (!unbuilt) {
    return (
      <Placeholder icon="loading" title="Building…">
        {purpose}
      </Placeholder>
    );
  }
  return (
    <Placeholder icon="tools" title="The program does not build">
      {purpose}
      <Button onClick={() => showPanel("problems")}>Show problems</Button>
    </Placeholder>
  );
}

/** Makes a panel of a view of the run. While there is none, it says why, and what it is for. */
export function withRun(View: ComponentType<RunProps>, purpose: string) {
  return function WithRun() {
    const run = useRun((state) => state.run);
    const moment = useRun((state) => state.moment);
    return run && moment ? <View run={run} moment={moment} /> : <NoRun purpose={purpose} />;
  };
}
