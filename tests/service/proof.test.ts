import { expect, test } from "vitest";
import { prove } from "../../app/client/proof.ts";
import { tempFolder } from "../support/zkm.ts";
import { move, startEmulator, stopAfter } from "./emulator.ts";
import { factoring, failure, manifest, partiesOf, startStudio } from "./studio.ts";

/** Records a run as the app does, with `tape` typed at the console. */
async function record(tape, statement = {}) {
  const folder = tempFolder({ "zkm.json": manifest({ statement }), "main.zkasm": factoring });
  const started = await startStudio([folder]);
  const built = await started.studio.call("build", { sources: [] });
  const emulator = startEmulator();
  await emulator.call("load", built);
  await move(emulator, "runToEnd");
  await stopAfter(emulator, "type", { input: "tape", text: tape });
  const inputs = await emulator.call("recordedInputs");
  return {
    ...started,
    prove: (options) => prove(started.studio, built.statement, inputs, options),
  };
}

const longProof = { cycles: 1_000_000 };

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

const eventually = (read) => expect.poll(read, { timeout: 30_000 });

/** Calls `act` once, when the prover reports `phase`. */
function during(phase, act) {
  let done = false;
  return (role, progress) => {
    if (done || role !== "prover" || progress.phase !== phase) return;
    done = true;
    act();
  };
}

test("two processes prove a recorded run, report their progress, and end", async () => {
  const run = await record("5 7");
  const phases = { prover: new Set(), verifier: new Set() };
  const preparation = {};
  const { prover, verifier } = await run.prove({
    onPrepared: (prepared) => Object.assign(preparation, prepared),
    onProgress: (role, { phase }) => phases[role].add(phase),
  });

  expect(preparation.instructions).toBeGreaterThanOrEqual(5);
  expect(verifier).toMatchObject({ accepted: true, cycles: preparation.cycles });
  expect(prover).toMatchObject({
    accepted: true,
    statement: verifier.statement,
    bytesSent: verifier.bytesReceived,
    bytesReceived: verifier.bytesSent,
  });
  expect([...phases.prover]).toEqual(["planning", "connecting", "proving", "checking"]);
  expect(phases.verifier).toContain("proving");
  await eventually(() => partiesOf(run.child)).toEqual([]);
});

test.each([
  ["a wrong witness", "5 8", {}, /HALT/],
  ["too low a cycle bound", "5 7", { cycles: 2 }, /cycles/],
])("%s is refused before the parties meet", async (_, tape, statement, message) => {
  const run = await record(tape, statement);
  await expect(run.prove()).rejects.toMatchObject(failure("input", message));
  await eventually(() => partiesOf(run.child)).toEqual([]);
});

test.each(["planning", "connecting", "proving"])("cancelling while %s ends both", async (phase) => {
  const run = await record("5 7", longProof);
  const control = new AbortController();
  const onProgress = during(phase, () => control.abort());
  await expect(run.prove({ signal: control.signal, onProgress })).rejects.toMatchObject({
    name: "AbortError",
  });
  await eventually(() => partiesOf(run.child)).toEqual([]);
});

test.each(["prover", "verifier"])("a killed %s is a failure, and no rejection", async (role) => {
  const run = await record("5 7", longProof);
  const onProgress = during("proving", () => {
    process.kill(partiesOf(run.child).find(({ args }) => args.includes(role)).pid, "SIGKILL");
  });
  await expect(run.prove({ onProgress })).rejects.toMatchObject({
    kind: expect.stringMatching(/^(peer|disconnected)$/),
  });
  await eventually(() => partiesOf(run.child)).toEqual([]);
});

test("parties that nobody has called end with their window", async () => {
  const { studio, child } = await startStudio([tempFolder()]);
  await studio.call("startParties");
  expect(partiesOf(child)).toHaveLength(2);
  studio.close();
  await eventually(() => partiesOf(child)).toEqual([]);
  expect((await studio.call("project")).files).toEqual([]);
});

test("parties end with a studio that is killed during their proof", async () => {
  const run = await record("5 7", longProof);
  let parties = [];
  const onProgress = during("proving", () => {
    parties = partiesOf(run.child);
    run.child.kill("SIGKILL");
  });
  await expect(run.prove({ onProgress })).rejects.toThrow();
  expect(parties).toHaveLength(2);
  await eventually(() => parties.filter(({ pid }) => isAlive(pid))).toEqual([]);
});
