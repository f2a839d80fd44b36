import { Fragment } from "react";
import type { Explanation, Frame } from "../../client/index.ts";
import { formatLocation } from "./format.ts";
import { LocationLink } from "./LocationLink.tsx";
import "./backtrace.css";

function FrameRow({ frame: { function: name, location, inLibrary } }: { frame: Frame }) {
  return (
    <li className={inLibrary ? "muted" : undefined}>
      <code>{name}</code>{" "}
      {location && (inLibrary ? formatLocation(location) : <LocationLink location={location} />)}
    </li>
  );
}

/** What an explanation has beside its description: its notes, and the open calls. */
export function Backtrace({ explanation: { backtrace, notes } }: { explanation: Explanation }) {
  return (
    <>
      {notes.map(({ text, location }) => (
        <p key={text}>
          {location && <LocationLink location={location} />}
          {location ? ": " : "Note: "}
          {text.endsWith("?") ? text : `${text}.`}
        </p>
      ))}
      {backtrace.length > 0 && (
        <ol className="backtrace" aria-label="Backtrace">
          {backtrace.map((frame, depth) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a frame has no identity but its depth
            <Fragment key={depth}>
              <FrameRow frame={frame} />
              {frame.folded && <li className="muted folded">… {frame.folded}</li>}
            </Fragment>
          ))}
        </ol>
      )}
    </>
  );
}
