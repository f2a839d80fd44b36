import { useState } from "react";
import type { EntryKind } from "../../../client/index.ts";
import { closeDialog } from "../../state/dialogs.ts";
import { messageOf } from "../../state/notices.ts";
import { useProject } from "../../state/project.ts";
import { callStudio } from "../../state/studio.ts";
import { useQuery } from "../../state/useQuery.ts";
import { openProject } from "../../state/workspace.ts";
import { Button } from "../../widgets/Button.tsx";
import { Dialog } from "../../widgets/Dialog.tsx";
import { Icon } from "../../widgets/Icon.tsx";

const icons: Record<EntryKind, string> = {
  folder: "folder",
  project: "root-folder",
  source: "file-code",
};

/** A browser's own dialog would not tell us a folder's path, so the studio lists the folders. */
export function OpenFolderDialog() {
  const besideProject = useProject((state) => state.project?.path.replace(/[^/]*$/, ""));
  const [browsed, setBrowsed] = useState(besideProject);
  const [typed, setTyped] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const { data: folder, failure } = useQuery(
    () => callStudio("browse", { path: browsed }),
    [browsed],
  );
  const path = typed ?? folder?.path ?? browsed ?? "";

  const open = (chosen: string) =>
    openProject(chosen).then(
      () => closeDialog(),
      (error) => setRefusal(messageOf(error)),
    );
  const browse = (to: string) => {
    setBrowsed(to);
    setTyped(undefined);
    setRefusal(undefined);
  };
  const parent = folder?.parent;
  const up = parent === undefined ? [] : [{ name: "..", path: parent, kind: "folder" as const }];

  return (
    <Dialog title="Open a folder" onClose={closeDialog}>
      <form action={() => open(path)}>
        <input
          className="field code"
          aria-label="Path of a folder or a source file"
          value={path}
          onChange={({ target }) => setTyped(target.value)}
        />
        <div className="folder-entries">
          {[...up, ...(folder?.entries ?? [])].map((entry) => (
            <button
              key={entry.path}
              type="button"
              className="row"
              onClick={() => (entry.kind === "folder" ? browse(entry.path) : open(entry.path))}
            >
              <Icon name={icons[entry.kind]} tone="muted" />
              <span className="clip spacer">{entry.name}</span>
              {entry.kind !== "folder" && <span className="muted">{entry.kind}</span>}
            </button>
          ))}
        </div>
        <p className="bad" role="alert">
          {refusal ?? failure}
        </p>
        <footer>
          <Button primary type="submit">
            Open
          </Button>
          <Button onClick={() => closeDialog()}>Cancel</Button>
        </footer>
      </form>
    </Dialog>
  );
}
