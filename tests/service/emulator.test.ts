import { expect, test } from "vitest";
import { unpackWords } from "../../app/client/words.ts";
import { move, startEmulator, stopAfter } from "./emulator.ts";
import { bytes, failure } from "./studio.ts";

const path = "main.zkasm";

async function load(text) {
  const emulator = startEmulator();
  const { program, diagnostics } = await emulator.call("assemble", {
    path,
    sources: [{ path, text }],
  });
  expect(diagnostics).toEqual([]);
  await emulator.call("load", {
    statement: { program, protocol: "bubble" },
    witness: { arguments: [], files: [] },
  });
  return emulator;
}

test("describes the language, and assembles files that include one another", async () => {
  const emulator = startEmulator();
  const { instructions, directives, oracles } = await emulator.call("language");
  expect(instructions.filter(({ core }) => core)).toHaveLength(20);
  expect(directives.map(({ name }) => name)).toContain(".include");
  expect(oracles.map(({ name }) => name)).toContain("print");

  const sources = [
    { path, text: '.include "é.zkasm"' },
    { path: "é.zkasm", text: "\n MOVE r1 2" },
  ];
  expect(await emulator.call("assemble", { path, sources })).toEqual({
    diagnostics: [expect.objectContaining({ file: "é.zkasm", line: 2, column: 2 })],
  });
  for (const method of ["disassemble", "cacheView"]) {
    const reply = emulator.call(method, { slots: 1 });
    await expect(reply).rejects.toMatchObject(failure("input", /no program is loaded/));
  }
});

test("debugs a run that reads from the console", async () => {
  const emulator = await load("INPUT r10\n\nSTORE r10 r0 3\nORACLE print\nHALT");
  const lines = [2, 9].map((line) => ({ path, line }));
  expect(await emulator.call("setBreakpoints", { lines, instructions: [] })).toEqual([
    { line: 3 },
    {},
  ]);
  expect((await move(emulator, "continue")).state).toBe("waitingForTape");
  await expect(emulator.call("recordedInputs")).rejects.toThrow(/not ended/);
  expect(await stopAfter(emulator, "type", { input: "tape", text: "42" })).toMatchObject({
    state: "atBreakpoint",
    location: { path, line: 3 },
    instructionText: "STORE r10 r0 3",
  });

  expect((await move(emulator, "continue")).ending).toEqual({
    outcome: "halt",
    explanation: {
      description: "the program reached HALT",
      location: { path, line: 5 },
      backtrace: [],
      notes: [],
    },
    accepted: false,
    requirement: "reach QED",
  });
  expect(await emulator.call("memory", { address: 3, count: 1 })).toEqual([
    { address: 3, value: 42 },
  ]);
  expect(await emulator.call("output", { from: 0 })).toEqual([
    { stream: "stdout", bytes: bytes("42\n") },
  ]);
  expect(await emulator.call("oracleCalls", { first: 0, count: 9 })).toMatchObject([
    { time: 2, name: "print", arguments: [42], location: { line: 4 } },
  ]);
  const witness = await emulator.call("witness");
  expect([witness.standardInput, ...unpackWords(witness.tape)]).toEqual([undefined, 42]);

  const { text, lines: listed } = await emulator.call("disassemble");
  expect(text.split("\n")[unpackWords(listed)[3] - 1]).toContain("HALT");
});

test("answers during an endless loop, and pauses it", async () => {
  const emulator = await load("again: ADD r1 r1 1\nJMP again");
  await emulator.call("move", { motion: "continue" });
  expect(await emulator.call("memory", { address: 32_768 - 16, count: 99 })).toHaveLength(16);
  const { state, time, registers } = await stopAfter(emulator, "pause");
  expect(state).toBe("paused");
  expect(time).toBeGreaterThan(0);
  expect(registers[1]).toBe(Math.ceil(time / 2));
});

test("shows the words that are needed soonest at the front of the cache", async () => {
  const emulator = await load("MOV r1 1\nMOV r1 1\nLOAD r2 r0 13\nLOAD r2 r0 6\nQED");
  await move(emulator, "stepInstruction");
  const { cycle, provisional, memory, registers } = await emulator.call("cacheView", { slots: 2 });
  expect({ cycle, provisional }).toEqual({ cycle: 1, provisional: false });
  expect(memory.slots).toEqual([
    { address: 13, neededIn: 1 },
    { address: 6, neededIn: 2 },
  ]);
  // max(1, k/2)·2^(k-1), rounded up to a power of two.
  const lowest = memory.levels.slice(0, 4);
  expect(memory.levels).toHaveLength(15);
  expect(lowest.map(({ period, countdown, due }) => [period, countdown, due])).toEqual([
    [1, 0, true],
    [2, 1, false],
    [8, 7, false],
    [16, 15, false],
  ]);
  expect(registers.slots[0]).toEqual({ address: 1, neededIn: 0 });
});
