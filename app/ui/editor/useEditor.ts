import { type RefCallback, useCallback, useState } from "react";
import { codeFont } from "../theme/palette.ts";
import { editor } from "./monaco.ts";
import "./editor.css";

export type CodeEditor = editor.IStandaloneCodeEditor;
export type EditorOptions = editor.IStandaloneEditorConstructionOptions;

const commonOptions: EditorOptions = {
  automaticLayout: true,
  fixedOverflowWidgets: true,
  fontFamily: codeFont.family,
  fontSize: codeFont.size,
  glyphMargin: true,
  lineDecorationsWidth: 15,
  lineHeight: 19,
  lineNumbersMinChars: 4,
  hideCursorInOverviewRuler: true,
  minimap: { enabled: false },
  model: null,
  overviewRulerBorder: false,
  padding: { top: 6, bottom: 6 },
  scrollBeyondLastLine: false,
  scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10 },
};

/** An editor that lives as long as the element that gets the returned ref. */
export function useEditor(
  options: EditorOptions,
): [CodeEditor | undefined, RefCallback<HTMLElement>] {
  const [instance, setInstance] = useState<CodeEditor>();
  const mount = useCallback(
    (element: HTMLElement) => {
      const created = editor.create(element, { ...commonOptions, ...options });
      setInstance(created);
      return () => {
        setInstance(undefined);
        created.dispose();
      };
    },
    [options],
  );
  return [instance, mount];
}
