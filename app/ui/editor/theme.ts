import { palettes, type ThemeName } from "../theme/palette.ts";
import { editor } from "./monaco.ts";

export function paintEditors(name: ThemeName): void {
  const palette = palettes[name];
  editor.defineTheme(name, {
    base: name === "dark" ? "vs-dark" : "vs",
    inherit: false,
    rules: [
      { token: "", foreground: palette.text, background: palette.surface },
      { token: "comment", foreground: palette.faint },
      { token: "delimiter", foreground: palette.muted },
      { token: "keyword", foreground: palette.keyword },
      { token: "keyword.directive", foreground: palette.directive },
      { token: "keyword.extended", foreground: palette.keyword, fontStyle: "italic" },
      { token: "constant", foreground: palette.directive },
      { token: "register", foreground: palette.type },
      { token: "key", foreground: palette.type },
      { token: "label", foreground: palette.label },
      { token: "number", foreground: palette.number },
      { token: "string", foreground: palette.string },
    ],
    colors: {
      // Brackets take this at every depth, in place of Monaco's three loud colours.
      "editorBracketHighlight.foreground1": palette.muted,
      "editorBracketHighlight.foreground2": palette.muted,
      "editorBracketHighlight.foreground3": palette.muted,
      focusBorder: palette.accent,
      "editor.background": palette.surface,
      "editor.foreground": palette.text,
      "editor.lineHighlightBackground": `${palette.hover}66`,
      "editor.selectionBackground": palette.selection,
      "editorCursor.foreground": palette.accent,
      "editorError.foreground": palette.bad,
      "editorWarning.foreground": palette.warning,
      "editorIndentGuide.background1": palette.border,
      "editorLineNumber.foreground": palette.faint,
      "editorLineNumber.activeForeground": palette.text,
      "editorWidget.background": palette.raised,
      "editorWidget.border": palette.border,
      "editorSuggestWidget.selectedBackground": palette.selection,
      "editorSuggestWidget.selectedForeground": palette.text,
      "editorSuggestWidget.selectedIconForeground": palette.text,
      "editorSuggestWidget.focusHighlightForeground": palette.accent,
      "input.background": palette.surface,
      "menu.background": palette.raised,
      "scrollbar.shadow": "#00000000",
      "scrollbarSlider.background": `${palette.faint}44`,
    },
  });
  editor.setTheme(name);
}
