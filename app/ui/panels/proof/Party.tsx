import type { Phase, Role } from "../../../client/index.ts";
import { useProof } from "../../state/proof.ts";
import { capitalise, formatBytes, formatCount, formatRate } from "../../widgets/format.ts";
import { Icon } from "../../widgets/Icon.tsx";
import { Figure } from "./Figure.tsx";

const parties: Record<Role, { icon: string; knows: string; phases: Phase[] }> = {
  prover: {
    icon: "key",
    knows: "knows the witness",
    phases: ["planning", "connecting", "proving", "checking"],
  },
  verifier: {
    icon: "law",
    knows: "knows only the statement",
    phases: ["connecting", "proving", "checking"],
  },
};

export function Party({ party }: { party: Role }) {
  const { stage, preparation, [party]: progress } = useProof();
  const { icon, knows, phases } = parties[party];
  const verdict = stage?.kind === "decided" ? stage.verdicts[party] : undefined;
  const underWay = progress ? phases.indexOf(progress.phase) : -1;
  const reached = verdict ? phases.length : underWay;
  const traffic = verdict ?? progress;
  const waits = party === "verifier" && progress?.phase === "checking";
  const done = verdict?.cycles ?? (waits ? progress.total : progress?.done);
  const total = verdict?.cycles ?? progress?.total;
  const rate = verdict ? verdict.cycles / verdict.seconds : progress?.rate;
  const currentIcon = stage?.kind === "proving" ? "loading" : "circle-slash";

  return (
    <section className={`party ${party}`} aria-label={capitalise(party)}>
      <header>
        <Icon name={icon} />
        <h3>{capitalise(party)}</h3>
        <span className="muted clip">{knows}</span>
      </header>
      <ol className="phases" aria-label="Phases">
        {phases.map((phase, index) => (
          <li key={phase} aria-current={index === reached ? "step" : undefined}>
            <Icon
              name={index < reached ? "check" : index > reached ? "circle-small" : currentIcon}
            />
            {capitalise(phase)}
          </li>
        ))}
      </ol>
      <progress aria-label="Progress of this phase" value={done ?? 0} max={total || 1} />
      <dl className="figures">
        <Figure name="Cycles">
          {total ? `${verdict ? "" : `${formatCount(done ?? 0)} of `}${formatCount(total)}` : null}
        </Figure>
        <Figure name="Clock rate">{rate ? formatRate(rate) : null}</Figure>
        <Figure name="Sent">{traffic && formatBytes(traffic.bytesSent)}</Figure>
        <Figure name="Received">{traffic && formatBytes(traffic.bytesReceived)}</Figure>
        {party === "prover" && (
          <Figure name="Cache misses">
            {preparation &&
              `${formatCount(preparation.misses)}, skipping ${formatCount(preparation.skipped)} cycles`}
          </Figure>
        )}
      </dl>
    </section>
  );
}
