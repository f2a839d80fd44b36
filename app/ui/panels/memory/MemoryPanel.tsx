import { useRef, useState } from "react";
import type { LoadedProgram } from "../../../client/index.ts";
import { useRadix } from "../../state/radix.ts";
import { emulator, useRun } from "../../state/run.ts";
import { useQuery } from "../../state/useQuery.ts";
import { formatAddress, formatCount, formatWord } from "../../widgets/format.ts";
import { Placeholder } from "../../widgets/Placeholder.tsx";
import { RadixChoice } from "../../widgets/RadixChoice.tsx";
import { VirtualRows } from "../../widgets/VirtualRows.tsx";
import { type RunProps, withRun } from "../WithRun.tsx";
import "./memory.css";

function asCharacters(word: number, stride: number): string {
  const codes = stride === 1 ? [word] : [0, 8, 16, 24].map((shift) => (word >>> shift) & 0xff);
  return codes.map((code) => (code >= 32 && code < 127 ? String.fromCharCode(code) : "·")).join("");
}

interface WordsProps extends RunProps {
  address: number;
  count: number;
  sought?: number;
}

function Words({ run, moment, address, count, sought }: WordsProps) {
  const { stride } = run.program;
  const radix = useRadix();
  const previousTime = useRun((state) => state.previous?.time);
  // What was on screen at this moment and at the one before, by time and then by address.
  const seen = useRef(new Map<number | undefined, Map<number, number>>());
  const { data: words, failure } = useQuery(async () => {
    const read = await emulator.call("memory", { address, count });
    const before = seen.current.get(previousTime) ?? new Map<number, number>();
    const now = new Map(read.map((word) => [word.address, word.value]));
    seen.current = new Map([[previousTime, before] as const, [moment.time, now] as const]);
    return read.map((word) => ({ ...word, before: before.get(word.address) ?? word.value }));
  }, [run, moment.time, address, count]);

  if (failure) {
    return (
      <Placeholder icon="error" tone="bad" title="Memory cannot be read">
        {failure}
      </Placeholder>
    );
  }
  return words?.map((word) => (
    <div key={word.address} className="row code memory-word" aria-current={word.address === sought}>
      <span className="muted">{formatAddress(word.address, stride)}</span>
      <span className="clip symbol" title={word.symbol}>
        {word.symbol}
      </span>
      {word.before === word.value ? (
        <span>{formatWord(word.value, radix)}</span>
      ) : (
        <span className="changed" title={`Changed from ${formatWord(word.before, radix)}`}>
          {formatWord(word.value, radix)}
        </span>
      )}
      <span className="muted characters">{asCharacters(word.value, stride)}</span>
    </div>
  ));
}

/** The word that a symbol, a register's value or a number points at. */
function find(text: string, program: LoadedProgram, registers: number[]) {
  const register = /^r(\d+)$/i.exec(text)?.[1];
  const symbol = program.symbols.find(({ name }) => name === text);
  const address = symbol?.address ?? (register ? registers[Number(register)] : Number(text || NaN));
  for (const region of program.regions) {
    const row = Math.floor(((address ?? NaN) - region.first) / program.stride);
    if (row >= 0 && row < region.words) return { region: region.first, row };
  }
  return undefined;
}

function Memory({ run, moment }: RunProps) {
  const { regions, symbols, stride } = run.program;
  const [place, setPlace] = useState<{ region: number; row: number; sought?: boolean }>();
  const [missing, setMissing] = useState<string>();
  const region = regions.find(({ first }) => first === place?.region) ?? regions[0];
  if (!region) return <Placeholder icon="circle-slash" title="This program has no memory" />;

  const seek = (text: string) => {
    const found = find(text, run.program, moment.registers);
    setMissing(found ? undefined : text);
    if (found) setPlace({ ...found, sought: true });
  };
  const addressOf = (row: number) => region.first + row * stride;

  return (
    <>
      <div className="panel-bar">
        <select
          className="field spacer"
          aria-label="Region"
          title={`${formatCount(region.words)} words`}
          value={region.first}
          onChange={({ target }) => setPlace({ region: Number(target.value), row: 0 })}
        >
          {regions.map((each) => (
            <option key={each.first} value={each.first}>
              {each.name}
            </option>
          ))}
        </select>
        <RadixChoice />
      </div>
      <div className="panel-bar">
        <input
          className="field spacer"
          aria-label="Go to an address, a symbol or a register"
          aria-invalid={missing !== undefined}
          placeholder="Go to address, symbol or register"
          list="memory-symbols"
          onChange={() => setMissing(undefined)}
          onKeyDown={({ key, currentTarget }) =>
            key === "Enter" && seek(currentTarget.value.trim())
          }
        />
        {missing !== undefined && (
          <span className="bad" role="alert">
            Not in memory
          </span>
        )}
        <datalist id="memory-symbols">
          {Array.from(new Set(symbols.map(({ name }) => name)), (name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </div>
      <VirtualRows label="Words" count={region.words} target={place}>
        {(first, count) => (
          <Words
            run={run}
            moment={moment}
            address={addressOf(first)}
            count={count}
            sought={place?.sought ? addressOf(place.row) : undefined}
          />
        )}
      </VirtualRows>
    </>
  );
}

export const MemoryPanel = withRun(Memory, "The words of memory at each moment appear here.");
