// The one place for colours. Style sheets read them as --name; Monaco and xterm.js take the values.

const dark = {
  chrome: "#15171c",
  surface: "#1b1e25",
  raised: "#252933",
  hover: "#2b303c",
  border: "#2e333f",
  text: "#dde1ea",
  muted: "#9aa3b5",
  faint: "#7d8699",
  accent: "#8ea2ff",
  onAccent: "#12141b",
  selection: "#313c66",
  good: "#63d2a0",
  warning: "#e8b963",
  bad: "#ff8585",
  current: "#f2cc60",
  prover: "#c3a0ff",
  verifier: "#5fcfdc",
  keyword: "#a5b4ff",
  type: "#5fcfdc",
  number: "#f0ab79",
  string: "#9bd49b",
  label: "#e6cd8a",
  directive: "#dba2e6",
};

export type Palette = typeof dark;

const light: Palette = {
  chrome: "#f2f3f6",
  surface: "#ffffff",
  raised: "#f5f6f9",
  hover: "#e7e9f0",
  border: "#dadde5",
  text: "#1f2430",
  muted: "#555e70",
  faint: "#697285",
  accent: "#3f55d1",
  onAccent: "#ffffff",
  selection: "#d9e0fc",
  good: "#0d6b41",
  warning: "#835406",
  bad: "#b5222c",
  current: "#b57d00",
  prover: "#7440cf",
  verifier: "#08717f",
  keyword: "#3448c0",
  type: "#08717f",
  number: "#a84c0c",
  string: "#26732b",
  label: "#7d5c00",
  directive: "#9233a6",
};

export const palettes = { dark, light };
export type ThemeName = keyof typeof palettes;

export const codeFont = { family: '"JetBrains Mono Variable", monospace', size: 12.5 };
