import { create } from "zustand";

export interface Question {
  title: string;
  detail: string;
  /** The one to prefer comes first. Cancel is always offered too. */
  answers: string[];
  reply(answer: string | undefined): void;
}

type OpenDialog = { kind: "openFolder" | "saveWitness" } | { kind: "question"; question: Question };

export const useDialog = create<{ open?: OpenDialog }>(() => ({}));

export function closeDialog(answer?: string): void {
  const { open } = useDialog.getState();
  useDialog.setState({ open: undefined });
  if (open?.kind === "question") open.question.reply(answer);
}

export function openDialog(dialog: OpenDialog): void {
  closeDialog();
  useDialog.setState({ open: dialog });
}

/** Resolves with nothing if the user cancels. */
export function ask<const Answer extends string>(title: string, detail: string, answers: Answer[]) {
  return new Promise<Answer | undefined>((resolve) => {
    const reply = (answer?: string) => resolve(answers.find((each) => each === answer));
    openDialog({ kind: "question", question: { title, detail, answers, reply } });
  });
}
