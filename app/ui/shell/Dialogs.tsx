import { SaveWitnessDialog } from "../panels/console/SaveWitnessDialog.tsx";
import { OpenFolderDialog } from "../panels/project/OpenFolderDialog.tsx";
import { closeDialog, type Question, useDialog } from "../state/dialogs.ts";
import { Button } from "../widgets/Button.tsx";
import { Dialog } from "../widgets/Dialog.tsx";

function QuestionDialog({ title, detail, answers }: Question) {
  return (
    <Dialog title={title} onClose={closeDialog}>
      <p className="muted">{detail}</p>
      <footer>
        {answers.map((answer, index) => (
          <Button key={answer} primary={index === 0} onClick={() => closeDialog(answer)}>
            {answer}
          </Button>
        ))}
        <Button onClick={() => closeDialog()}>Cancel</Button>
      </footer>
    </Dialog>
  );
}

export function Dialogs() {
  const open = useDialog((state) => state.open);
  if (!open) return null;
  if (open.kind === "question") return <QuestionDialog {...open.question} />;
  return open.kind === "openFolder" ? <OpenFolderDialog /> : <SaveWitnessDialog />;
}
