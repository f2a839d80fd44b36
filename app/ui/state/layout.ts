import type { DockviewApi } from "dockview-react";

export const panelTitles = {
  project: "Project",
  source: "Source",
  zkasm: "zkasm",
  registers: "Registers",
  memory: "Memory",
  cache: "BubbleCache",
  oracles: "Oracles",
  proof: "Proof",
  console: "Console",
  problems: "Problems",
};

export type PanelId = keyof typeof panelTitles;

const minimumWidths: Partial<Record<PanelId, number>> = {
  project: 170,
  registers: 256,
  memory: 256,
};

type Position = Parameters<DockviewApi["addPanel"]>[0]["position"];

let dock: DockviewApi | undefined;

export function resetLayout(): void {
  const api = dock;
  if (!api) return;
  const add = (id: PanelId, position?: Position, inactive = false) =>
    api.addPanel({
      id,
      component: "panel",
      title: panelTitles[id],
      position,
      inactive,
      minimumWidth: minimumWidths[id],
    });

  api.clear();
  const source = add("source");
  // The sources have tabs of their own.
  source.group.header.hidden = true;
  source.group.locked = true;
  const zkasm = add("zkasm", { referencePanel: "source", direction: "right" });
  const registers = add("registers", { referencePanel: "zkasm", direction: "right" });
  const cache = add("cache", { direction: "below" });
  for (const id of ["oracles", "proof", "console", "problems"] as const) {
    add(id, { referencePanel: "cache" }, true);
  }
  const tall = api.height > 900;
  add("memory", { referencePanel: "registers", direction: tall ? "below" : "within" }, !tall);
  const project = add("project", { direction: "left" });

  project.api.setSize({ width: Math.max(190, api.width * 0.125) });
  cache.api.setSize({ height: Math.max(262, api.height * 0.32) });
  const widths = { zkasm: api.width * 0.21, registers: Math.max(264, api.width * 0.17) };
  source.api.setSize({ width: cache.group.width - widths.zkasm - widths.registers });
  zkasm.api.setSize({ width: widths.zkasm });
  if (tall) registers.api.setSize({ height: 362 });
  source.api.setActive();
}

export function attachDock(api: DockviewApi): void {
  dock = api;
  resetLayout();
}

export function showPanel(id: PanelId): void {
  const panel = dock?.getPanel(id);
  if (panel && !panel.api.isVisible) panel.api.setActive();
}
