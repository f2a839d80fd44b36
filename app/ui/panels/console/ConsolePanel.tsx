import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import type { Input } from "../../../client/index.ts";
import { openDialog } from "../../state/dialogs.ts";
import { attempt } from "../../state/notices.ts";
import { answerRead, awaitedInput, emulator, useRun } from "../../state/run.ts";
import { useQuery } from "../../state/useQuery.ts";
import { Button } from "../../widgets/Button.tsx";
import { Icon } from "../../widgets/Icon.tsx";
import { Placeholder } from "../../widgets/Placeholder.tsx";
import { type RunProps, withRun } from "../WithRun.tsx";
import { Terminal } from "./Terminal.tsx";
import { transcript } from "./transcript.ts";
import "./console.css";

/** So that endless output costs the window no more than this, however much has been written. */
const shownBytes = { running: 4096, stopped: 32_768 };

const prompts: Record<Input, string> = {
  stdin: "The program waits for standard input. Type a line and press Enter.",
  tape: "The program waits for the tape. Type decimal or hex words and press Enter.",
};

function InputLine({ awaited, canSave }: { awaited: Input | undefined; canSave: boolean }) {
  const [line, setLine] = useState("");
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (awaited) field.current?.focus();
  }, [awaited]);

  const onKeyDown = (event: KeyboardEvent) => {
    const sends = event.key === "Enter" && !event.shiftKey && !event.nativeEvent.isComposing;
    const ends = event.key === "d" && event.ctrlKey;
    if (sends || ends) event.preventDefault();
    if (!awaited) return;
    if (ends && line === "") attempt(answerRead);
    if (sends) {
      setLine("");
      attempt(() =>
        answerRead(line).catch((error) => {
          setLine(line);
          throw error;
        }),
      );
    }
  };

  return (
    <div className={awaited ? "console-input awaited" : "console-input"}>
      <Icon name="chevron-right" />
      <textarea
        ref={field}
        className="code"
        aria-label="Console input"
        placeholder={awaited ? prompts[awaited] : "The program is not waiting for input."}
        rows={Math.min(line.split("\n").length, 5)}
        spellCheck={false}
        value={line}
        onChange={({ target }) => setLine(target.value)}
        onKeyDown={onKeyDown}
      />
      <Button disabled={!awaited} title="End of input (Ctrl+D)" onClick={() => attempt(answerRead)}>
        End of input
      </Button>
      <Button
        icon="save"
        disabled={!canSave}
        title="Keep what you typed, to run and prove with it again"
        onClick={() => openDialog({ kind: "saveWitness" })}
      >
        Save as witness…
      </Button>
    </div>
  );
}

function Console({ run, moment }: RunProps) {
  const echoes = useRun((state) => state.echoes);
  const past = echoes.filter(({ time }) => time <= moment.time);
  const limit = shownBytes[moment.state === "running" ? "running" : "stopped"];
  const to = moment.outputBytes;
  const from = Math.max(0, to - limit);
  const { data: text = "", failure } = useQuery(
    async () => transcript({ from, to }, await emulator.call("output", { from }), past),
    [run, from, to, past.length],
  );
  return (
    <>
      {failure && (
        <Placeholder icon="error" tone="bad" title="The output cannot be shown">
          {failure}
        </Placeholder>
      )}
      {!failure && text && <Terminal text={text} />}
      {!failure && !text && (
        <Placeholder
          icon="terminal"
          title={moment.state === "ended" ? "No output" : "No output yet"}
        >
          What the program prints appears here. It stays with the prover.
        </Placeholder>
      )}
      <InputLine awaited={awaitedInput(moment)} canSave={echoes.length > 0} />
    </>
  );
}

export const ConsolePanel = withRun(Console, "The program's output and input appear here.");
