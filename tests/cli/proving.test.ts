import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { startZkm, tempFolder, zkm } from "../support/zkm.ts";
import { example, reported, startVerifier } from "./support.ts";

const factoring = [example("factoring"), "--cycles", "100"];

/** Passes a proof on to `address`. `midway` resolves once it is well under way. */
async function relay(address: string) {
  const { promise: midway, resolve } = Promise.withResolvers<void>();
  const server = createServer((prover) => {
    const verifier = connect(Number(address.split(":")[1]), "127.0.0.1");
    prover.pipe(verifier).pipe(prover);
    verifier.on("data", () => verifier.bytesRead > 5e6 && resolve());
    for (const [one, other] of [
      [prover, verifier],
      [verifier, prover],
    ]) {
      one.on("error", () => {}).on("close", () => other.destroy());
    }
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return { midway, address: `127.0.0.1:${server.address().port}` };
}

describe("a local trial", () => {
  test.for(["factoring", "sha256-preimage", "sudoku", "merge-sort"])("proves %s", async (name) => {
    const { status, report } = await reported(["prove", example(name)]);
    expect(status).toBe(0);
    expect(report).toMatchObject({ accepted: true, outcome: "qed", soundness_bits: 39 });
    expect(report.cycles).toBe(report.instructions + report.skipped);
    expect(report.revealed).toBe((await reported(["run", example(name)])).report.revealed);
  });

  test("proves a crash only of a program that crashes", async () => {
    const cwd = tempFolder({
      "crash.c":
        "#include <stdio.h>\nint main(void) { int* volatile p = 0; return getchar() == '!' ? *p : 0; }",
    });
    const prove = (input: string) =>
      reported(["prove", "crash.c", "--accept", "fault"], { cwd, input });
    expect(await prove("!")).toMatchObject({ status: 0, report: { outcome: "fault" } });
    expect(await prove("?")).toMatchObject({ status: 1, report: { outcome: "exit" } });
  });

  test("never misses with the strict delay", async () => {
    const { report } = await reported(["prove", example("sudoku"), "--delay", "strict"]);
    expect(report).toMatchObject({ accepted: true, misses: 0, skipped: 0 });
  });
});

describe("two parties", () => {
  test("exchange the same bytes for any witness, and the verifier learns none of it", async () => {
    const tapes = tempFolder({ short: "3 99", long: "40 12345" });
    const cwd = tempFolder({
      "main.c": `#include <zkm.h>
        int main(void) { static volatile int t[64]; for (unsigned n = zk_input(), x = zk_input(); n--; x *= 5) t[x % 64]++; zk_qed(); }`,
    });
    const statement = [join(cwd, "main.c"), "--cycles", "9000"];
    const views = [];
    for (const tape of ["short", "long"]) {
      const verifier = await startVerifier(statement);
      const prover = await reported([
        "prove",
        ...statement,
        "--tape",
        join(tapes, tape),
        "--connect",
        verifier.address,
      ]);
      expect([prover.status, (await verifier.result).status]).toEqual([0, 0]);
      const { seconds, peak_memory_bytes, ...view } = verifier.report();
      expect(view).toEqual({
        accepted: true,
        statement: prover.report.statement,
        revealed: "",
        cycles: 9000,
        bytes_sent: prover.report.bytes_received,
        bytes_received: prover.report.bytes_sent,
        soundness_bits: 39,
      });
      views.push(view);
    }
    expect(views[0]).toEqual(views[1]);
  });

  test("are both told where their statements differ", async () => {
    const verifier = await startVerifier([...factoring, "--memory", "32"]);
    const prover = await zkm(["prove", ...factoring, "--connect", verifier.address]);
    for (const party of [prover, await verifier.result]) {
      expect(party).toMatchObject({
        status: 3,
        stderr: expect.stringContaining("differ in: memory size"),
      });
    }
  });

  test("a prover with a wrong witness does not connect", async () => {
    const verifier = await startVerifier(factoring);
    const prove = (witness: string) =>
      zkm(["prove", ...factoring, "--witness", witness, "--connect", verifier.address]);
    expect((await prove("wrong")).status).toBe(1);
    expect((await prove("right")).status).toBe(0);
  });

  test("a taken port is bad input", async () => {
    const { address } = await startVerifier(factoring);
    const second = await zkm(["verify", ...factoring, "--listen", address]);
    expect(second).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(address.split(":")[1]),
    });
  });

  test("a verifier who is not there is a failure", async () => {
    const verifier = await startVerifier(factoring);
    verifier.child.kill();
    await verifier.result;
    const prover = await zkm(["prove", ...factoring, "--connect", verifier.address]);
    expect(prover).toMatchObject({ status: 3, stderr: expect.stringContaining(verifier.address) });
  });

  test.for(["prover", "verifier"])("a dead %s is a failure and no rejection", async (victim) => {
    const statement = [example("factoring"), "--cycles", "500000"];
    const verifier = await startVerifier(statement);
    const link = await relay(verifier.address);
    const prover = startZkm(["prove", ...statement, "--connect", link.address]);
    await link.midway;
    const [dead, survivor] = victim === "prover" ? [prover, verifier] : [verifier, prover];
    dead.child.kill("SIGKILL");
    const { status, stderr } = await survivor.result;
    expect(status).toBe(3);
    expect(stderr).toMatch(/no verdict: the other party/);
  });
});
