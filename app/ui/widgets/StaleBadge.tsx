import { useIsStale } from "../state/project.ts";
import { Icon } from "./Icon.tsx";

export function StaleBadge({ edition, what }: { edition: number | undefined; what: string }) {
  if (!useIsStale(edition)) return null;
  return (
    <span className="badge warning" title="The sources or the witness have changed since.">
      <Icon name="history" />
      Stale {what}
    </span>
  );
}
