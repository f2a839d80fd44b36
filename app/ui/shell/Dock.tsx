import "dockview-react/dist/styles/dockview.css";
import {
  DockviewReact,
  type IDockviewPanelHeaderProps,
  type IDockviewPanelProps,
} from "dockview-react";
import { Activity, type ComponentType, useSyncExternalStore } from "react";
import { CachePanel } from "../panels/cache/CachePanel.tsx";
import { ConsolePanel } from "../panels/console/ConsolePanel.tsx";
import { MemoryPanel } from "../panels/memory/MemoryPanel.tsx";
import { OraclesPanel } from "../panels/oracles/OraclesPanel.tsx";
import { ProblemsPanel } from "../panels/problems/ProblemsPanel.tsx";
import { ProjectPanel } from "../panels/project/ProjectPanel.tsx";
import { ProofPanel } from "../panels/proof/ProofPanel.tsx";
import { RegistersPanel } from "../panels/registers/RegistersPanel.tsx";
import { SourcePanel } from "../panels/source/SourcePanel.tsx";
import { ZkasmPanel } from "../panels/zkasm/ZkasmPanel.tsx";
import { useProblemCount } from "../state/build.ts";
import { attachDock, type PanelId } from "../state/layout.ts";
import { useRun } from "../state/run.ts";
import { formatCompact } from "../widgets/format.ts";
import { PanelBoundary } from "./PanelBoundary.tsx";
import "./dock.css";

const panels: Record<PanelId, ComponentType> = {
  project: ProjectPanel,
  source: SourcePanel,
  zkasm: ZkasmPanel,
  registers: RegistersPanel,
  memory: MemoryPanel,
  cache: CachePanel,
  oracles: OraclesPanel,
  proof: ProofPanel,
  console: ConsolePanel,
  problems: ProblemsPanel,
};

/** A panel behind another keeps its state, but asks the engine for nothing. */
function Panel({ api }: IDockviewPanelProps) {
  const visible = useSyncExternalStore(
    (listener) => {
      const subscription = api.onDidVisibilityChange(listener);
      return () => subscription.dispose();
    },
    () => api.isVisible,
  );
  const Content = panels[api.id as PanelId];
  return (
    <Activity mode={visible ? "visible" : "hidden"}>
      <div className="panel" data-title={api.title}>
        <PanelBoundary>
          <Content />
        </PanelBoundary>
      </div>
    </Activity>
  );
}

function PanelTab({ api }: IDockviewPanelHeaderProps) {
  const counts: Record<string, number | undefined> = {
    problems: useProblemCount(),
    oracles: useRun((state) => state.moment?.recordedOracleCalls),
  };
  const count = counts[api.id] ?? 0;
  return (
    <span className="panel-tab">
      {api.title}
      {count > 0 && (
        <span className={api.id === "problems" ? "badge bad" : "badge"}>
          {formatCompact(count)}
        </span>
      )}
    </span>
  );
}

const components = { panel: Panel };
const theme = { name: "studio", className: "dockview-theme-dark dock-theme" };

export function Dock() {
  return (
    <main className="dock">
      <DockviewReact
        components={components}
        defaultTabComponent={PanelTab}
        theme={theme}
        disableFloatingGroups
        onReady={({ api }) => attachDock(api)}
      />
    </main>
  );
}
