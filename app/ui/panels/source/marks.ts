// What the source editor draws beside and beneath the text.
import { useCallback, useEffect, useMemo } from "react";
import type { Diagnostic } from "../../../client/index.ts";
import {
  breakpointMark,
  momentMarks,
  tintMark,
  useDecorations,
  useMarginClick,
} from "../../editor/decorations.ts";
import { editor, MarkerSeverity } from "../../editor/monaco.ts";
import type { CodeEditor } from "../../editor/useEditor.ts";
import {
  type LineBreakpoint,
  moveBreakpoints,
  toggleLineBreakpoint,
  useBreakpoints,
} from "../../state/breakpoints.ts";
import { useBuild } from "../../state/build.ts";
import type { Document } from "../../state/document.ts";
import { attempt } from "../../state/notices.ts";
import { useIsStale } from "../../state/project.ts";
import { useRun } from "../../state/run.ts";

function hint({ line, placed = line }: LineBreakpoint): string {
  if (placed === 0) return "No code comes from this line or any after it.";
  return placed === line
    ? "Breakpoint"
    : `This line has no code, so the run stops at line ${placed}.`;
}

export function useBreakpointMarks(instance: CodeEditor | undefined, document?: Document): void {
  const breakpoints = useBreakpoints((state) => state.lines);
  const toggle = useCallback(
    (line: number) =>
      document && attempt(() => toggleLineBreakpoint({ path: document.path, line })),
    [document],
  );
  useMarginClick(instance, toggle);

  useEffect(() => {
    if (!document || document.model.isDisposed()) return;
    const { model, path } = document;
    const own = breakpoints.filter((breakpoint) => breakpoint.path === path);
    const ids = model.deltaDecorations(
      [],
      own.map((each) => breakpointMark(each.line, each.placed !== 0, hint(each))),
    );
    const listener = model.onDidChangeContent(() => {
      const lines = ids.flatMap((id) => model.getDecorationRange(id)?.startLineNumber ?? []);
      if (lines.some((line, index) => line !== own[index]?.line)) moveBreakpoints(path, lines);
    });
    return () => {
      listener.dispose();
      if (!model.isDisposed()) model.deltaDecorations(ids, []);
    };
  }, [document, breakpoints]);
}

const severities = {
  error: MarkerSeverity.Error,
  warning: MarkerSeverity.Warning,
  note: MarkerSeverity.Info,
};

function toMarker(model: editor.ITextModel, diagnostic: Diagnostic): editor.IMarkerData {
  const line = Math.min(diagnostic.line, model.getLineCount());
  // The engine counts characters, and Monaco counts UTF-16 units.
  const characters = [...model.getLineContent(line)];
  const columnAfter = (count: number) => characters.slice(0, count).join("").length + 1;
  const skipped = Math.max(diagnostic.column - 1, 0);
  return {
    severity: severities[diagnostic.severity],
    message: diagnostic.message,
    startLineNumber: line,
    endLineNumber: line,
    startColumn: columnAfter(skipped),
    endColumn: columnAfter(skipped + diagnostic.length),
  };
}

export function useDiagnosticMarks(document: Document | undefined): void {
  const diagnostics = useBuild((state) => state.diagnostics);
  useEffect(() => {
    if (!document || document.model.isDisposed()) return;
    const { model, path } = document;
    const own = diagnostics.filter(({ file, line }) => file === path && line > 0);
    editor.setModelMarkers(
      model,
      "build",
      own.map((diagnostic) => toMarker(model, diagnostic)),
    );
  }, [document, diagnostics]);
}

/** The moment's line and the tints, which a stale run would put on the wrong lines. */
export function useRunMarks(document: Document | undefined): void {
  const run = useRun((state) => state.run);
  const started = useRun((state) => state.started);
  const path = useIsStale(run?.runnable.edition) ? undefined : document?.path;
  const line = useRun(({ moment }) =>
    moment?.state !== "running" && moment?.location?.path === path
      ? moment?.location?.line
      : undefined,
  );
  const moment = useMemo(() => (line ? momentMarks(line, started) : []), [line, started]);
  const tints = useMemo(() => {
    const own = run?.listing.origins.filter(({ location }) => location.path === path);
    const lines = new Set(own?.map(({ location }) => location.line));
    return Array.from(lines, (each) => tintMark(each, each, each));
  }, [run, path]);
  useDecorations(document?.model, moment);
  useDecorations(document?.model, tints);
}
