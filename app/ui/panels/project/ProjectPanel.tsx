import { CommandButton } from "../../commands/CommandButton.tsx";
import { attempt } from "../../state/notices.ts";
import { useProject } from "../../state/project.ts";
import { openExample } from "../../state/workspace.ts";
import { Icon } from "../../widgets/Icon.tsx";
import { FileTree } from "./FileTree.tsx";
import "./project.css";

export function ProjectPanel() {
  const project = useProject((state) => state.project);
  const examples = useProject((state) => state.examples);
  return (
    <div className="project">
      <header>
        <h2 className="caption clip" title={project?.path}>
          Files
        </h2>
        <CommandButton id="saveAll" />
        <CommandButton id="openFolder" />
      </header>
      <nav className="files" aria-label="Files">
        {project?.files.length ? (
          <FileTree key={project.path} paths={project.files} />
        ) : (
          <p className="row muted">{project ? "This folder is empty." : "No project is open."}</p>
        )}
      </nav>
      <header>
        <h2 className="caption">Examples</h2>
        <span className="muted">open as copies</span>
      </header>
      <nav className="examples" aria-label="Examples">
        {examples.map(({ name, description }) => (
          <button
            key={name}
            type="button"
            className="row"
            title={description}
            onClick={() => attempt(() => openExample(name))}
          >
            <Icon name="beaker" tone="muted" />
            <span className="clip">{name}</span>
          </button>
        ))}
      </nav>
    </div>
  );
}
