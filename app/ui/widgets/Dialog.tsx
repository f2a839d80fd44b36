import type { ReactNode } from "react";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

function showModal(dialog: HTMLDialogElement | null): void {
  if (dialog && !dialog.open) dialog.showModal();
}

export function Dialog({ title, onClose, children }: DialogProps) {
  return (
    <dialog className="dialog" aria-label={title} ref={showModal} onClose={() => onClose()}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}
