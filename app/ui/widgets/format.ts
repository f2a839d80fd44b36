import type { Location } from "../../client/index.ts";

const grouped = new Intl.NumberFormat("en");
const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

export const formatCount = (count: number): string => grouped.format(count);
export const formatCompact = (count: number): string => compact.format(count).replace("K", "k");

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

function withPrefix(value: number, unit: string): string {
  const prefixes = ["", "k", "M", "G", "T"];
  const rounded = Number(value.toPrecision(3));
  const power = Math.min(Math.floor(Math.log10(Math.max(rounded, 1)) / 3), prefixes.length - 1);
  return `${threeDigits.format(rounded / 1000 ** power)} ${prefixes[power]}${unit}`;
}

export const formatBytes = (bytes: number): string => withPrefix(bytes, "B");
export const formatRate = (hertz: number): string => withPrefix(hertz, "Hz");

export function formatSeconds(seconds: number): string {
  if (seconds < 60) return `${seconds.toFixed(seconds < 10 ? 2 : 1)} s`;
  return `${Math.floor(seconds / 60)} min ${Math.floor(seconds % 60)} s`;
}

export const formatHex = (word: number, digits = 8): string =>
  word.toString(16).padStart(digits, "0");

export type Radix = "hex" | "unsigned" | "signed";

export function formatWord(word: number, radix: Radix): string {
  if (radix === "hex") return formatHex(word);
  return String(radix === "signed" ? word | 0 : word);
}

export const formatLocation = ({ path, line }: Location): string => `${path}:${line}`;

export const capitalise = (clause: string): string =>
  clause.charAt(0).toUpperCase() + clause.slice(1);

/** Puts a visible sign in place of each character that would steer a terminal or turn text round. */
export function showControls(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, (control) => {
      const code = control.charCodeAt(0);
      const controlPictures = 0x2400;
      return code < 0x20 ? String.fromCharCode(controlPictures + code) : "\uFFFD";
    });
}

/** zkasm counts its words 0, 1, 2, and reads best in decimal. Compiled C reads best in hex. */
export const formatAddress = (address: number, stride: number): string =>
  stride === 1 ? String(address) : `0x${address.toString(16)}`;
