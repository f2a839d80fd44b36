import { openFile, useDocuments } from "../../state/documents.ts";
import { attempt } from "../../state/notices.ts";
import { closeTab } from "../../state/saving.ts";
import { IconButton } from "../../widgets/Button.tsx";
import { DirtyMark, FileIcon } from "../../widgets/FileMarks.tsx";

const scrollIntoView = (tab: HTMLElement | null) => void tab?.scrollIntoView({ block: "nearest" });

export function SourceTabs() {
  const tabs = useDocuments((state) => state.tabs);
  const active = useDocuments((state) => state.active);
  return (
    <nav className="source-tabs" aria-label="Open files">
      {tabs.map(({ path, dirty }) => (
        <div key={path} ref={path === active ? scrollIntoView : undefined}>
          <button
            type="button"
            title={path}
            aria-current={path === active}
            onClick={() => openFile(path)}
            onAuxClick={({ button }) => button === 1 && attempt(() => closeTab(path))}
          >
            <FileIcon path={path} />
            {path.split("/").at(-1)}
            {dirty && <DirtyMark />}
          </button>
          <IconButton
            icon="close"
            label={`Close ${path}`}
            onClick={() => attempt(() => closeTab(path))}
          />
        </div>
      ))}
    </nav>
  );
}
