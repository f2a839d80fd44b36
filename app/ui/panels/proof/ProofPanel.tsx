import { CommandButton } from "../../commands/CommandButton.tsx";
import { useProof } from "../../state/proof.ts";
import { Placeholder } from "../../widgets/Placeholder.tsx";
import { Outcome } from "./Outcome.tsx";
import { Party } from "./Party.tsx";
import "./proof.css";

export function ProofPanel() {
  const { stage, prover } = useProof();
  if (!stage) {
    return (
      <Placeholder icon="shield" title="Nothing has been proved yet">
        Prove starts a prover and a verifier as two processes. The prover convinces the verifier
        that the program on screen accepts her witness, and he learns nothing else about it.
        <CommandButton id="prove" look="primary" />
      </Placeholder>
    );
  }
  return (
    <div className="panel-body proof">
      <Outcome stage={stage} />
      {(prover || stage.kind === "proving") && (
        <div className="parties">
          <Party party="prover" />
          <Party party="verifier" />
        </div>
      )}
    </div>
  );
}
