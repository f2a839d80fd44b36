import { useCallback, useEffect, useMemo } from "react";
import { unpackWords } from "../../../client/index.ts";
import {
  breakpointMark,
  momentMark,
  tintMark,
  useDecorations,
  useMarginClick,
} from "../../editor/decorations.ts";
import { editor } from "../../editor/monaco.ts";
import { type EditorOptions, useEditor } from "../../editor/useEditor.ts";
import { toggleInstructionBreakpoint, useBreakpoints } from "../../state/breakpoints.ts";
import { useCursor } from "../../state/cursor.ts";
import { attempt } from "../../state/notices.ts";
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
};

function Zkasm({ run: { listing }, moment }: RunProps) {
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
      ...(current ? [momentMark(current, started)] : []),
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

  // It follows the cursor in the source, unless that is on the moment's line.
  const cursor = useCursor((state) => state.cursor);
  const followed = useMemo(() => {
    const own = listing.origins.filter(({ location }) => location.path === cursor?.path);
    const after = own.filter(({ location }) => location.line >= (cursor?.line ?? 0));
    return after.sort((a, b) => a.location.line - b.location.line)[0];
  }, [listing, cursor]);
  const atMoment = cursor?.path === moment.location?.path && cursor?.line === moment.location?.line;
  const target = followed && !(started && atMoment) ? lineOf(followed.first) : current;
  useEffect(() => {
    if (target) instance?.revealLineInCenterIfOutsideViewport(target, editor.ScrollType.Immediate);
  }, [instance, target]);
  useEffect(() => {
    if (current && started) {
      instance?.revealLineInCenterIfOutsideViewport(current, editor.ScrollType.Immediate);
    }
  }, [instance, current, started]);

  return (
    <div className="editor-frame">
      <div className="editor" ref={mount} />
    </div>
  );
}

export const ZkasmPanel = withRun(Zkasm, "The instructions that the machine runs appear here.");
