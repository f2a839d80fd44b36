import { useEffect } from "react";
import { CommandButton } from "../../commands/CommandButton.tsx";
import { type CodeEditor, type EditorOptions, useEditor } from "../../editor/useEditor.ts";
import { useCursor } from "../../state/cursor.ts";
import type { Document } from "../../state/document.ts";
import { type Tab, useDocuments } from "../../state/documents.ts";
import { useProject } from "../../state/project.ts";
import { Placeholder } from "../../widgets/Placeholder.tsx";
import { useBreakpointMarks, useDiagnosticMarks, useRunMarks } from "./marks.ts";
import { SourceTabs } from "./SourceTabs.tsx";
import "./source.css";

const options: EditorOptions = {
  ariaLabel: "Source editor",
  acceptSuggestionOnEnter: "smart",
  wordWrap: "on",
  wrappingIndent: "indent",
};

function useDocument(instance: CodeEditor | undefined, document: Document | undefined): void {
  useEffect(() => {
    if (!instance || !document || document.model.isDisposed()) return;
    instance.setModel(document.model);
    instance.restoreViewState(document.view);
    const noteCursor = () => {
      const { lineNumber: line = 1, column = 1 } = instance.getPosition() ?? {};
      useCursor.setState({ cursor: { path: document.path, line, column } });
    };
    const noteView = () => {
      document.view = instance.saveViewState() ?? document.view;
    };
    noteCursor();
    const listeners = [
      instance.onDidChangeCursorPosition(noteCursor),
      instance.onDidChangeCursorPosition(noteView),
      instance.onDidScrollChange(noteView),
    ];
    return () => {
      for (const listener of listeners) listener.dispose();
      useCursor.setState({ cursor: undefined });
    };
  }, [instance, document]);
}

function useReveal(instance: CodeEditor | undefined, document: Document | undefined): void {
  const reveal = useDocuments((state) => state.reveal);
  useEffect(() => {
    if (!instance || !reveal || reveal.path !== document?.path) return;
    instance.setPosition({ lineNumber: reveal.line, column: reveal.column ?? 1 });
    instance.revealLineInCenterIfOutsideViewport(reveal.line);
    if (reveal.focus) instance.focus();
    useDocuments.setState({ reveal: undefined });
  }, [instance, document, reveal]);
}

function NoDocument({ tab }: { tab: Tab | undefined }) {
  const { project, failure } = useProject();
  if (tab?.failure) {
    return (
      <Placeholder icon="error" tone="bad" title={`${tab.path} cannot be shown`}>
        {tab.failure}
      </Placeholder>
    );
  }
  if (failure) {
    return (
      <Placeholder icon="folder" title="No project is open">
        {failure}
        <CommandButton id="openFolder" look="text" />
      </Placeholder>
    );
  }
  if (tab || !project) return <Placeholder icon="loading" title="Opening…" />;
  return (
    <Placeholder icon="files" title="No file is open">
      Choose a file or an example in the Project panel.
    </Placeholder>
  );
}

export function SourcePanel() {
  const tab = useDocuments(({ tabs, active }) => tabs.find(({ path }) => path === active));
  const document = tab?.document;
  const [instance, mount] = useEditor(options);
  useDocument(instance, document);
  useReveal(instance, document);
  useBreakpointMarks(instance, document);
  useDiagnosticMarks(document);
  useRunMarks(document);
  return (
    <>
      <SourceTabs />
      <div className="editor-frame">
        <div className="editor" ref={mount} />
        {!document && <NoDocument tab={tab} />}
      </div>
    </>
  );
}
