import "@xterm/xterm/css/xterm.css";
import { FitAddon } from "@xterm/addon-fit";
import { Terminal as Xterm } from "@xterm/xterm";
import { useCallback, useEffect, useState } from "react";
import { codeFont, palettes } from "../../theme/palette.ts";
import { followTheme } from "../../theme/theme.ts";

const reset = "\x1bc";

/** Shows `text` in place of whatever it showed before. */
export function Terminal({ text }: { text: string }) {
  const [terminal, setTerminal] = useState<Xterm>();
  const mount = useCallback((element: HTMLElement | null) => {
    if (!element) return;
    const created = new Xterm({
      convertEol: true,
      cursorInactiveStyle: "none",
      disableStdin: true,
      fontFamily: codeFont.family,
      fontSize: codeFont.size,
      lineHeight: 1.1,
      scrollback: 40_000,
    });
    // It only shows text, so Tab and Ctrl+C keep their usual meanings.
    created.attachCustomKeyEventHandler((event) => event.shiftKey && event.key.startsWith("Page"));
    const stopFollowing = followTheme((name) => {
      const { surface, text: foreground, selection, bad, accent, faint } = palettes[name];
      created.options.theme = {
        background: surface,
        foreground,
        selectionBackground: selection,
        red: bad,
        brightBlue: accent,
        brightBlack: faint,
      };
    });
    const fit = new FitAddon();
    created.loadAddon(fit);
    created.open(element);
    const observer = new ResizeObserver(() => fit.fit());
    observer.observe(element);
    setTerminal(created);
    return () => {
      setTerminal(undefined);
      observer.disconnect();
      stopFollowing();
      created.dispose();
    };
  }, []);

  useEffect(() => terminal?.write(reset + text), [terminal, text]);

  return <div className="terminal-frame" role="log" aria-label="Output" ref={mount} />;
}
