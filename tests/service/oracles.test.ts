import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { serveOracles } from "../../app/client/oracles.ts";
import { prove } from "../../app/client/proof.ts";
import { multiple, oracleProject } from "../support/oracles.ts";
import { tempFolder } from "../support/zkm.ts";
import { move, startEmulator, stopAfter } from "./emulator.ts";
import { partiesOf, startStudio } from "./studio.ts";

async function open(files) {
  const { studio, child } = await startStudio([tempFolder(files)]);
  const emulator = startEmulator();
  const askTrust = vi.fn(async () => true);
  let stop = () => {};
  onTestFinished(() => stop());
  async function load(sources = [], typed = {}) {
    const { statement, witness } = await studio.call("build", { sources });
    stop();
    stop = serveOracles(emulator, studio, { statement, sources, askTrust });
    const params = { statement, witness: { ...witness, ...typed }, linkedOracles: true };
    await stopAfter(emulator, "load", params);
    return statement;
  }
  const runToEnd = async () => (await move(emulator, "runToEnd")).ending;
  return { studio, child, emulator, askTrust, load, runToEnd };
}

test("nothing is loaded before trust, which lasts until the code changes", async () => {
  const trace = join(tempFolder(), "loaded");
  const { emulator, askTrust, load, runToEnd } = await open(oracleProject(multiple, trace));
  await load();
  await emulator.call("cacheView", { slots: 1 });
  expect(askTrust).not.toHaveBeenCalled();

  askTrust.mockResolvedValueOnce(false);
  expect((await runToEnd()).explanation.description).toContain("has not been trusted");
  expect(askTrust).toHaveBeenLastCalledWith(
    expect.objectContaining({ libraries: ["oracles.c"], changed: false }),
  );
  expect(existsSync(trace)).toBe(false);

  for (const _ of ["asked", "remembered"]) {
    await stopAfter(emulator, "restart");
    expect((await runToEnd()).accepted).toBe(true);
    expect(askTrust).toHaveBeenCalledTimes(2);
  }
  await load([{ path: "factor.h", text: "#define FACTOR 5" }]);
  expect((await runToEnd()).explanation.description).toContain("it is no multiple");
  expect(askTrust).toHaveBeenLastCalledWith(expect.objectContaining({ changed: true }));
});

test("a digest that is not the library's gives no trust", async () => {
  const { studio, load } = await open(oracleProject());
  const params = { statement: await load(), sources: [], trust: "0".repeat(64) };
  expect((await studio.call("linkOracles", params)).untrusted).toBeDefined();
});

test("answers to typed input are replayed and proved without their library", async () => {
  const { studio, child, emulator, load, runToEnd } = await open(oracleProject());
  const statement = await load([], { tape: undefined });
  expect((await move(emulator, "continue")).state).toBe("waitingForTape");
  await stopAfter(emulator, "type", { input: "tape", text: "91" });
  await studio.call("unlinkOracles");
  await expect.poll(() => partiesOf(child)).toEqual([]);

  await stopAfter(emulator, "goTo", { time: 0 });
  expect((await stopAfter(emulator, "goTo", { time: 3 })).registers[1]).toBe(13);
  expect((await runToEnd()).accepted).toBe(true);
  expect(await emulator.call("oracleCalls", { first: 0, count: 9 })).toMatchObject([
    { name: "divide", arguments: [91], answer: [13], location: { line: 2 } },
  ]);
  const { verifier } = await prove(studio, statement, await emulator.call("recordedInputs"));
  expect(verifier.accepted).toBe(true);
});

test("an oracle that crashes or hangs costs only its run", async () => {
  const { studio, child, emulator, load, runToEnd } = await open(oracleProject("ORACLE 259\nQED"));
  await load();
  expect((await runToEnd()).explanation.description).toContain("its library crashed");

  await load([{ path: "main.zkasm", text: "ORACLE 260\nQED" }]);
  const calls = vi.spyOn(studio, "call");
  await emulator.call("move", { motion: "continue" });
  await expect.poll(() => calls.mock.lastCall?.[0], { timeout: 20_000 }).toBe("askOracles");
  expect((await stopAfter(emulator, "pause")).state).toBe("paused");

  await load([{ path: "main.zkasm", text: multiple }]);
  await expect.poll(() => partiesOf(child)).toEqual([]);
  expect((await runToEnd()).accepted).toBe(true);
});

test("many calls share a round trip", async () => {
  const program = "loop: ORACLE 257\nINPUT r1\nXOR r1 r1 50000\nBNZ r1 loop\nQED";
  const { emulator, load, runToEnd } = await open(oracleProject(program));
  const asked = vi.fn();
  emulator.on("oracleRequest", asked);
  await load();
  expect((await runToEnd()).accepted).toBe(true);
  expect(asked.mock.calls.length).toBeLessThan(10);
});
