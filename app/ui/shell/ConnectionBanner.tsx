import { useDocuments } from "../state/documents.ts";
import { attempt } from "../state/notices.ts";
import { downloadUnsaved } from "../state/saving.ts";
import { useConnection } from "../state/studio.ts";
import { refresh } from "../state/workspace.ts";
import { Button } from "../widgets/Button.tsx";
import { Icon } from "../widgets/Icon.tsx";

export function ConnectionBanner() {
  const lost = useConnection((state) => state.lost);
  const unsaved = useDocuments(({ tabs }) => tabs.some((tab) => tab.dirty));
  if (!lost) return null;
  return (
    <div className="banner" role="alert">
      <Icon name="debug-disconnect" tone="bad" />
      <p className="spacer">
        <strong>The studio is out of reach.</strong> Your edits are kept.{" "}
        {!window.desktop && (
          <>
            To go on, run <code>zkm studio --port {location.port}</code> and open the address that
            it prints.
          </>
        )}
      </p>
      {unsaved && <Button onClick={downloadUnsaved}>Download unsaved files</Button>}
      <Button onClick={() => attempt(refresh)}>Try again</Button>
    </div>
  );
}
