import { useEffect } from "react";
import { editor, Range } from "./monaco.ts";
import type { CodeEditor } from "./useEditor.ts";

export type Decoration = editor.IModelDeltaDecoration;

export function onLines(
  first: number,
  last: number,
  options: editor.IModelDecorationOptions,
): Decoration {
  const stickiness = editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges;
  return { range: new Range(first, 1, last, 1), options: { stickiness, ...options } };
}

export function breakpointMark(line: number, hasCode: boolean, hint: string): Decoration {
  return onLines(line, line, {
    glyphMarginClassName: hasCode ? "breakpoint" : "breakpoint without-code",
    glyphMarginHoverMessage: { value: hint },
  });
}

/** An arrow beside the line of the moment, which is lit as well once the run has started. */
export function momentMarks(line: number, started: boolean): Decoration[] {
  const arrow = onLines(line, line, { marginClassName: "moment-arrow" });
  const light = onLines(line, line, { isWholeLine: true, className: "moment-line", zIndex: 1 });
  return started ? [arrow, light] : [arrow];
}

const tintCount = 5;

/** A line of source and the instructions made from it get the same tint. */
export function tintMark(first: number, last: number, sourceLine: number): Decoration {
  return onLines(first, last, {
    isWholeLine: true,
    linesDecorationsClassName: `tint-${sourceLine % tintCount}`,
  });
}

/** Keeps `decorations`, which should be memoised, on `model`. */
export function useDecorations(model: editor.ITextModel | undefined, decorations: Decoration[]) {
  useEffect(() => {
    if (!model || model.isDisposed()) return;
    const ids = model.deltaDecorations([], decorations);
    return () => {
      if (!model.isDisposed()) model.deltaDecorations(ids, []);
    };
  }, [model, decorations]);
}

export function useMarginClick(instance: CodeEditor | undefined, onClick: (line: number) => void) {
  useEffect(() => {
    const listener = instance?.onMouseDown(({ target }) => {
      if (target.type === editor.MouseTargetType.GUTTER_GLYPH_MARGIN) {
        onClick(target.position.lineNumber);
      }
    });
    return () => listener?.dispose();
  }, [instance, onClick]);
}
