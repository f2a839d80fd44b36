import { useCallback, useEffect, useMemo } from "react";
import { unpackWords } from "../../../client/index.ts";
import {
  breakpointMark,
  momentMarks,
  onLines,
  tintMark,
  useDecorations,
  useMarginClick,
} from "../../editor/decorations.ts";
import { editor } from "../../editor/monaco.ts";
import { type EditorOptions, useEditor } from "../../editor/useEditor.ts";
import { toggleInstructionBreakpoint, useBreakpoints } from "../../state/breakpoints.ts";
import { useCursor } from "../../state/cursor.ts";
import { attempt } from "../../state/notices.ts";
import { useIsStale } from "../../state/project.ts";
import { useRun } from "../../state/run.ts";
import { type RunProps, withRun } from "../WithRun.tsx";

const options: EditorOptions = {
  ariaLabel: "zkasm of the program",
  language: "zkasm",
  model: undefined,
  readOnly: true,
  readOnlyMessage: { value: "This is what the build made. Edit the source to change it." },
  renderLineHighlight: "none",
  guides: { indentation: false },
  occurrencesHighlight: "off",
  lineNumbers: "off",
  lineDecorationsWidth: 24,
};

function Zkasm({ run: { listing, runnable }, moment }: RunProps) {
  const [instance, mount] = useEditor(options);
  const model = instance?.getModel() ?? undefined;
  const lines = useMemo(() => unpackWords(listing.lines), [listing]);
  const lineOf = useCallback((instruction: number) => lines[instruction] ?? 1, [lines]);

  useEffect(() => {
    if (!instance) return;
    const view = instance.saveViewState();
    instance.setValue(listing.text);
    instance.restoreViewState(view);
  }, [instance, listing]);

  const started = useRun((state) => state.started);
  const breakpoints = useBreakpoints((state) => state.instructions);
  const current = moment.state === "running" ? undefined : lineOf(moment.instruction);
  const marks = useMemo(
    () => [
      ...breakpoints.map((instruction) => breakpointMark(lineOf(instruction), true, "Breakpoint")),
      ...(current ? momentMarks(current, started) : []),
    ],
    [breakpoints, current, started, lineOf],
  );
  const tints = useMemo(
    () =>
      listing.origins.map(({ first, last, location }) =>
        tintMark(lineOf(first), lineOf(last), location.line),
      ),
    [listing, lineOf],
  );
  useDecorations(model, marks);
  useDecorations(model, tints);

  const toggle = useCallback(
    (line: number) => {
      const instruction = lines.findIndex((each) => each >= line);
      if (instruction >= 0) attempt(() => toggleInstructionBreakpoint(instruction));
    },
    [lines],
  );
  useMarginClick(instance, toggle);

  const path = useCursor((state) => state.cursor?.path);
  const line = useCursor((state) => state.cursor?.line);
  const stale = useIsStale(runnable.edition);
  const followed = useMemo(
    () =>
      listing.origins
        .filter(({ location }) => !stale && location.path === path && location.line === line)
        .map(({ first, last }) =>
          onLines(lineOf(first), lineOf(last), { isWholeLine: true, className: "followed-line" }),
        ),
    [listing, stale, path, line, lineOf],
  );
  useDecorations(model, followed);

  // It opens on the user's code, then goes where the cursor or the moment went last.
  const show = useCallback(
    (target: number | undefined) => {
      if (target)
        instance?.revealLineInCenterIfOutsideViewport(target, editor.ScrollType.Immediate);
    },
    [instance],
  );
  const atMoment = started && path === moment.location?.path && line === moment.location?.line;
  const cursorTarget = atMoment ? current : followed[0]?.range.startLineNumber;
  const opening = lineOf(listing.origins[0]?.first ?? 0);
  useEffect(() => {
    if (!started) instance?.setScrollTop(instance.getTopForLineNumber(opening - 1));
  }, [instance, opening, started]);
  useEffect(() => show(cursorTarget), [show, cursorTarget]);
  useEffect(() => show(started ? current : undefined), [show, started, current]);

  return (
    <div className="editor-frame">
      <div className="editor" ref={mount} />
    </div>
  );
}

export const ZkasmPanel = withRun(Zkasm, "The instructions that the machine runs appear here.");
