import { expect, test } from "vitest";
import { tempFolder } from "../support/zkm.ts";
import { move, startEmulator, stopAfter } from "./emulator.ts";
import { manifest, startStudio } from "./studio.ts";

const source = `#include <stdio.h>
#include <string.h>
static int twice(int n) {
  return 2 * n;
}
int main(void) {
  int n = 0;
  fputs("n? ", stdout), fflush(stdout);
  scanf("%d", &n);
  for (int i = 0; i < 3; i++)
    n = twice(n);
  printf("%d\\n", n);
  return strlen((char *)n);
}
`;

async function load(optimisation) {
  const folder = tempFolder({
    "zkm.json": manifest({ sources: ["main.c"], flags: [optimisation] }),
    "main.c": source,
  });
  const { studio } = await startStudio([folder]);
  const emulator = startEmulator();
  await emulator.call("load", await studio.call("build", { sources: [] }));
  return emulator;
}

async function outputOf(emulator) {
  const pieces = await emulator.call("output", { from: 0 });
  return Buffer.concat(pieces.map(({ bytes }) => bytes)).toString();
}

async function linesAfter(emulator, motion, count) {
  const lines = [];
  while (lines.length < count) lines.push((await move(emulator, motion)).location.line);
  return lines;
}

test("steps through C by its lines, and never stops inside the C library", async () => {
  const emulator = await load("-O0");
  await emulator.call("type", { input: "stdin", text: "5\n" });
  expect(await linesAfter(emulator, "stepOver", 7)).toEqual([6, 7, 8, 9, 10, 11, 10]);
  expect(await linesAfter(emulator, "stepInto", 3)).toEqual([11, 3, 4]);
  expect(await move(emulator, "stepOut")).toMatchObject({ location: { line: 11 }, symbol: "main" });

  await emulator.call("setBreakpoints", { lines: [{ path: "main.c", line: 4 }], instructions: [] });
  expect(await linesAfter(emulator, "continue", 2)).toEqual([4, 13]);
});

test.each(["-O0", "-O2"])("at %s, what happens in libc has the user's line", async (level) => {
  const emulator = await load(level);
  expect(await move(emulator, "continue")).toMatchObject({
    state: "waitingForStdin",
    inLibrary: true,
    location: { path: "main.c", line: 9 },
  });
  expect(await outputOf(emulator)).toBe("n? ");

  const end = await stopAfter(emulator, "type", { input: "stdin", text: "5\n" });
  expect(end).toMatchObject({ symbol: "strlen", ending: { outcome: "fault" } });
  expect(end.ending.explanation.location).toEqual({ path: "main.c", line: 13 });
  const calls = await emulator.call("oracleCalls", { first: 0, count: 100 });
  expect(calls.find(({ name }) => name.startsWith("read")).location.line).toBe(9);
});
