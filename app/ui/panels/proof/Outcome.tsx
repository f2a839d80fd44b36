import type { ReactNode } from "react";
import type { Bytes, Ending, Explanation, Phase, Time, Verdict } from "../../../client/index.ts";
import { CommandButton } from "../../commands/CommandButton.tsx";
import { showPanel } from "../../state/layout.ts";
import { isProving, type ProofStage, useProof } from "../../state/proof.ts";
import { awaitedInput, useRun } from "../../state/run.ts";
import { Backtrace } from "../../widgets/Backtrace.tsx";
import { Button } from "../../widgets/Button.tsx";
import { formatHex, formatSeconds, plural, showControls } from "../../widgets/format.ts";
import { Icon } from "../../widgets/Icon.tsx";
import { LocationLink } from "../../widgets/LocationLink.tsx";
import { StaleBadge } from "../../widgets/StaleBadge.tsx";
import { Figure } from "./Figure.tsx";

/** As text if that is what it is, and otherwise in hex. */
function writeRevealed(bytes: Bytes): string {
  const text = showControls(new TextDecoder().decode(bytes));
  if (!/[\u2400-\u241f\uFFFD]/.test(text)) return text;
  return `hex ${Array.from(bytes, (byte) => formatHex(byte, 2)).join("")}`;
}

function VerdictDetails({ verdict }: { verdict: Verdict }) {
  const protocol = useProof((state) => state.runnable?.statement.protocol);
  return (
    <>
      {verdict.accepted ? (
        <p>
          {verdict.proved} <span className="muted">{verdict.controlled}</span>
        </p>
      ) : (
        <p>The proof ran to its end, and the verifier's checks failed.</p>
      )}
      <dl className="figures">
        <Figure name="Statement">
          <code>{verdict.statement}</code>
        </Figure>
        <Figure name="Revealed">
          {verdict.revealed.length > 0 ? <pre>{writeRevealed(verdict.revealed)}</pre> : "nothing"}
        </Figure>
        <Figure name="Soundness">
          {verdict.soundnessBits} bits, by the {protocol} protocol
        </Figure>
        <Figure name="Time">{formatSeconds(verdict.seconds)}</Figure>
      </dl>
    </>
  );
}

function Overrun({ explanation }: { explanation: Explanation }) {
  const { location, description } = explanation;
  return (
    <>
      <p>
        The run ends well, but {description}
        {location && ", at "}
        {location && <LocationLink location={location} />}.
      </p>
      <Backtrace explanation={explanation} />
    </>
  );
}

function Unprovable({ ending, time }: { ending: Ending; time: Time }) {
  const { location, description } = ending.explanation;
  return (
    <>
      <p className="ending">
        The run ended{location && " at "}
        {location && <LocationLink location={location} />} after {plural(time, "instruction")}.{" "}
        {description.charAt(0).toUpperCase() + description.slice(1)}.
      </p>
      <Backtrace explanation={ending.explanation} />
      <p className="muted">
        The statement asks the run to {ending.requirement}. This one does not, so no verifier was
        started. Choose another witness, or go back along the timeline to see where it goes wrong.
      </p>
    </>
  );
}

function Recording() {
  const time = useRun((state) => state.moment?.recordedTime ?? 0);
  const waiting = useRun((state) => awaitedInput(state.moment) !== undefined);
  return (
    <p>
      {waiting ? "It waits for input at the console." : `${plural(time, "instruction")} so far.`}
    </p>
  );
}

const phases: Record<Phase, string> = {
  planning: "The prover is planning every partition of her BubbleCache, before she connects.",
  connecting: "The parties are meeting, and making sure that they hold the same statement.",
  proving: "The parties are running the machine together, cycle by cycle, on shared values.",
  checking:
    "The verifier has opened his randomness. The prover checks all that he sent before she opens her commitment.",
};

function Proving() {
  const phase = useProof((state) => state.prover?.phase);
  return <p>{phase ? phases[phase] : "The two parties are starting."}</p>;
}

type Look = [icon: string, tone: string, title: string, details: ReactNode];

function describe(stage: ProofStage): Look {
  switch (stage.kind) {
    case "building":
      return ["loading", "", "Building…", <>The proof is of what is on screen, saved or not.</>];
    case "recording":
      return ["loading", "", "Running to the end…", <Recording key="recording" />];
    case "proving":
      return ["loading", "", "Proving…", <Proving key="proving" />];
    case "cancelled":
      return ["circle-slash", "", "Cancelled", <>No verdict was reached.</>];
    case "unbuilt":
      return [
        "tools",
        "warning",
        "The program does not build",
        <Button key="problems" onClick={() => showPanel("problems")}>
          Show problems
        </Button>,
      ];
    case "unprovable":
      return ["circle-slash", "warning", "Nothing to prove", <Unprovable key="why" {...stage} />];
    case "overrun":
      return [
        "circle-slash",
        "warning",
        "The cycle bound is too low",
        <Overrun key="where" {...stage} />,
      ];
    case "failed":
      return [
        "debug-disconnect",
        "warning",
        "The proof could not finish",
        <>
          <p>{stage.message}</p>
          <p className="muted">No verdict was reached, so this says nothing about the witness.</p>
        </>,
      ];
    case "decided": {
      const verdict = stage.verdicts.verifier;
      const details = <VerdictDetails verdict={verdict} />;
      if (verdict.accepted) return ["verified-filled", "good", "Accepted", details];
      return ["error", "bad", "Rejected", details];
    }
  }
}

export function Outcome({ stage }: { stage: ProofStage }) {
  const edition = useProof((state) => state.edition);
  const [icon, tone, title, details] = describe(stage);
  return (
    <section className="outcome" aria-label="Outcome">
      <header>
        <Icon name={icon} tone={tone} />
        <h2 className={tone} aria-live="polite">
          {title}
        </h2>
        <StaleBadge edition={edition} what={stage.kind === "decided" ? "verdict" : "result"} />
        <span className="spacer" />
        {isProving(stage) ? (
          <CommandButton id="cancelProof" look="text" label="Cancel" />
        ) : (
          <CommandButton id="prove" look="text" label="Prove again" />
        )}
      </header>
      {details}
    </section>
  );
}
