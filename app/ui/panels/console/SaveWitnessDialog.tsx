import { useState } from "react";
import { closeDialog } from "../../state/dialogs.ts";
import { messageOf } from "../../state/notices.ts";
import { saveWitness } from "../../state/witness.ts";
import { Button } from "../../widgets/Button.tsx";
import { Dialog } from "../../widgets/Dialog.tsx";

export function SaveWitnessDialog() {
  const [name, setName] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const submit = () =>
    saveWitness(name.trim()).then(
      () => closeDialog(),
      (error) => setRefusal(messageOf(error)),
    );
  return (
    <Dialog title="Save as witness" onClose={closeDialog}>
      <form action={submit}>
        <p className="muted">
          This run's input is added to zkm.json, in the clear. Leave it out of what you give to a
          verifier.
        </p>
        <input
          className="field"
          aria-label="Name"
          placeholder="Name"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <p className="bad" role="alert">
          {refusal}
        </p>
        <footer>
          <Button primary type="submit" disabled={name.trim() === ""}>
            Save
          </Button>
          <Button onClick={() => closeDialog()}>Cancel</Button>
        </footer>
      </form>
    </Dialog>
  );
}
