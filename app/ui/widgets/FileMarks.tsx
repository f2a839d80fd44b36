import { Icon } from "./Icon.tsx";

export function FileIcon({ path }: { path: string }) {
  if (path.endsWith(".zkasm")) return <Icon name="chip" tone="muted" />;
  if (path.endsWith(".json")) return <Icon name="json" tone="muted" />;
  return <Icon name={/\.[ch]$/.test(path) ? "file-code" : "file"} tone="muted" />;
}

export function DirtyMark() {
  return <span className="dirty-mark" role="img" aria-label="unsaved" title="Not saved" />;
}
