import { CommandButton } from "../commands/CommandButton.tsx";
import { selectWitness, useIsStale, useProject } from "../state/project.ts";
import { isMoving, useRun } from "../state/run.ts";

function WitnessSelector() {
  const names = useProject((state) => state.project?.witnesses);
  const witness = useProject((state) => state.witness);
  return (
    <label className="witness">
      <span className="muted">Witness</span>
      <select
        className="field"
        disabled={!names}
        value={witness ?? ""}
        onChange={({ target }) => selectWitness(target.value || undefined)}
      >
        {names?.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
        <option value="">Type it at the console</option>
      </select>
    </label>
  );
}

export function Toolbar() {
  const name = useProject((state) => state.project?.name);
  const stale = useIsStale(useRun(({ run }) => run?.runnable.edition));
  // A stale run that only waits for input is better replaced than paused.
  const moving = useRun(({ moment }) => (stale ? moment?.state === "running" : isMoving(moment)));
  const midway = useRun(({ started, moment }) => started && !stale && moment?.state !== "ended");
  return (
    <div className="toolbar">
      <h1>
        <img src="/icon.svg" alt="" />
        <span className="clip">{name ?? "ZKM Studio"}</span>
      </h1>
      <div className="run-controls">
        <CommandButton
          id={moving ? "pause" : "continue"}
          look="text"
          label={midway && !moving ? "Continue" : undefined}
        />
        <CommandButton id="stepOver" />
        <CommandButton id="stepInto" />
        <CommandButton id="stepOut" />
        <hr />
        <CommandButton id="stepBack" />
        <CommandButton id="stepInstruction" />
        <hr />
        <CommandButton id="restart" />
        <CommandButton id="stop" />
      </div>
      <span className="spacer" />
      <WitnessSelector />
      <CommandButton id="prove" look="primary" />
      <hr />
      <CommandButton id="resetLayout" />
      <CommandButton id="toggleTheme" />
    </div>
  );
}
