import type { Diagnostic, Severity } from "../../../client/index.ts";
import { useBuild } from "../../state/build.ts";
import { reveal } from "../../state/documents.ts";
import { createManifest, likelySources } from "../../state/manifest.ts";
import { attempt } from "../../state/notices.ts";
import { useProject } from "../../state/project.ts";
import { Button } from "../../widgets/Button.tsx";
import { Icon } from "../../widgets/Icon.tsx";
import { Placeholder } from "../../widgets/Placeholder.tsx";
import "./problems.css";

const looks: Record<Severity, { name: string; tone: string }> = {
  error: { name: "error", tone: "bad" },
  warning: { name: "warning", tone: "warning" },
  note: { name: "info", tone: "muted" },
};

function Problem({ severity, file, line, column, message }: Diagnostic) {
  const place = [file, line, column].filter(Boolean).join(":");
  return (
    <button
      type="button"
      className={`row problem problem-${severity}`}
      aria-label={`${severity}: ${message} ${place}`}
      onClick={() => file && reveal({ path: file, line: Math.max(line, 1), column, focus: true })}
    >
      <Icon {...looks[severity]} />
      <span>
        {message} <span className="muted">{place}</span>
      </span>
    </button>
  );
}

function CreateManifest() {
  const project = useProject((state) => state.project);
  const sources = project ? likelySources(project) : [];
  if (sources.length === 0) return null;
  return <Button onClick={() => attempt(() => createManifest(sources))}>Create zkm.json</Button>;
}

export function ProblemsPanel() {
  const { building, diagnostics, failure } = useBuild();
  if (failure) {
    return (
      <Placeholder icon="error" tone="bad" title="The program cannot be built">
        {failure}
        <CreateManifest />
      </Placeholder>
    );
  }
  if (diagnostics.length === 0) {
    return (
      <Placeholder
        icon={building ? "loading" : "check"}
        title={building ? "Building…" : "No problems"}
      >
        Errors and warnings appear here as you type.
      </Placeholder>
    );
  }
  const distinct = new Map(diagnostics.map((each) => [JSON.stringify(each), each]));
  return (
    <ul className="panel-body problems">
      {Array.from(distinct, ([key, diagnostic]) => (
        <li key={key}>
          <Problem {...diagnostic} />
        </li>
      ))}
    </ul>
  );
}
