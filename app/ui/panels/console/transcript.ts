import type { Output } from "../../../client/index.ts";
import type { Echo } from "../../state/run.ts";
import { formatBytes, showControls } from "../../widgets/format.ts";

// Our own escape sequences, the only ones that the terminal ever sees.
const styles = { stdout: "0", stderr: "0;3;31", typed: "0;1;34", note: "0;90" };

const styled = (style: keyof typeof styles, text: string) =>
  `\x1b[${styles[style]}m${showControls(text)}`;

interface Span {
  from: number;
  to: number;
}

/** What the terminal shows of `output`, which starts where the span does, with typed lines in place. */
export function transcript({ from, to }: Span, output: Output[], echoes: Echo[]): string {
  const decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  const typed = echoes.filter((echo) => echo.outputBytes >= from);
  const showEcho = ({ text }: Echo) => styled("typed", `${text}\n`);
  let shown =
    from > 0 ? styled("note", `(${formatBytes(from)} before this; go back to see it)\n`) : "";
  let position = from;
  for (const { stream, bytes } of output) {
    const start = position;
    const end = Math.min(start + bytes.length, to);
    const showUpTo = (limit: number) => {
      const piece = bytes.subarray(position - start, limit - start);
      shown += styled(stream, decoders[stream].decode(piece, { stream: true }));
      position = limit;
    };
    for (let echo = typed[0]; echo && echo.outputBytes < end; echo = typed[0]) {
      showUpTo(echo.outputBytes);
      shown += showEcho(echo);
      typed.shift();
    }
    showUpTo(end);
  }
  return shown + typed.map(showEcho).join("");
}
