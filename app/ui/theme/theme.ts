import { create } from "zustand";
import { codeFont, palettes, type ThemeName } from "./palette.ts";

// A cookie, since other storage is tied to the studio's port, which is new at each start.
const cookie = "zkm-theme";
const secondsKept = 365 * 24 * 60 * 60;

function preferredTheme(): ThemeName {
  if (document.cookie.includes(`${cookie}=dark`)) return "dark";
  if (document.cookie.includes(`${cookie}=light`)) return "light";
  return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
}

const useTheme = create(preferredTheme);

export function toggleTheme(): void {
  const name = useTheme.getState() === "dark" ? "light" : "dark";
  useTheme.setState(name, true);
  // biome-ignore lint/suspicious/noDocumentCookie: not all of our browsers have the cookie store.
  document.cookie = `${cookie}=${name}; max-age=${secondsKept}; samesite=strict`;
}

/** Calls `apply` now and after each change, until the returned function is called. */
export function followTheme(apply: (name: ThemeName) => void): () => void {
  apply(useTheme.getState());
  return useTheme.subscribe(apply);
}

export function paintPage(name: ThemeName): void {
  const { style } = document.documentElement;
  style.colorScheme = name;
  style.setProperty("--codeFont", codeFont.family);
  for (const [role, colour] of Object.entries(palettes[name])) {
    style.setProperty(`--${role}`, colour);
  }
}
