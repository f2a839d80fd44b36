import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder, zkm } from "../support/zkm.ts";
import { eventually, openIde, textOf } from "./ide.ts";
import { longCount, product, square } from "./programs.ts";

test("opens on a copy of an example, which can be proved at once", async (context) => {
  const ide = await openIde(context);
  await textOf(ide.source).not.toBe("");
  await ide.click("Prove");
  await textOf(ide.outcome).toContain("Accepted");
  expect(readFileSync(join(ide.home, "examples/factoring/zkm.json"), "utf8")).toContain("sources");
});

test("zkasm is edited, stepped and proved, and a wrong witness is explained", async (context) => {
  const ide = await openIde(context, product);
  await ide.replaceLine(4, "SUB r4 r3 21");
  await ide.selectWitness("wrong");
  await ide.press("F10");
  await textOf(ide.status).toBe("Paused main.zkasm:2");
  await textOf(ide.register("r1")).toBe("3");

  await ide.putCursorOn(5);
  await ide.press("F9");
  await ide.press("F5");
  await textOf(ide.status).toBe("At a breakpoint main.zkasm:5");
  await textOf(ide.register("r3")).toBe("21");

  // The edit is not saved, and it has turned the two witnesses round.
  await ide.click("Prove");
  await textOf(ide.outcome).toMatch(/Accepted.*Revealed nothing Soundness 39 bits/);
  for (const party of ["Prover", "Verifier"]) {
    const figures = ide.page.getByRole("region", { name: party, exact: true });
    await textOf(figures).toMatch(/Clock rate [\d.]+ k?Hz Sent [\d.]+ [kM]?B/);
  }

  await ide.press("ControlOrMeta+s");
  await ide.unsavedMark.waitFor({ state: "detached" });
  const report = join(tempFolder(), "report.json");
  const tape = join(tempFolder({ tape: "3 7" }), "tape");
  await zkm(["prove", ide.folder, "--tape", tape, "--report", report]);
  await textOf(ide.outcome).toContain(JSON.parse(readFileSync(report, "utf8")).statement);

  await ide.selectWitness("right");
  await ide.click("Prove");
  await textOf(ide.outcome).toMatch(/Nothing to prove.*ended at main.zkasm:7.*reach QED/);
  await ide.putCursorOn(1);
  await ide.outcome.getByRole("button", { name: "main.zkasm:7" }).click();
  await ide.page.getByText("Ln 7, Col 1").waitFor();
});

test("C is edited, stepped and proved, and a wrong witness is explained", async (context) => {
  const ide = await openIde(context, square);
  await ide.replaceLine(8, 'zk_reveal("<b>7²</b>", 10);');
  await ide.putCursorOn(6);
  await ide.press("F9");
  await ide.press("F5");
  await textOf(ide.status).toBe("At a breakpoint main.c:6");
  await ide.press("F10");
  await textOf(ide.status).toMatch(/Paused main.c:[57]/);

  await ide.click("Prove");
  await textOf(ide.outcome).toMatch(/Accepted.*Revealed <b>7²<\/b>/);

  await ide.selectWitness("wrong");
  await ide.click("Prove");
  await textOf(ide.outcome).toMatch(/Nothing to prove.*main.c:\d+.*exited with status 3/);
  await textOf(await ide.show("Console")).toContain("checking");
});

test("an edit marks the run and the verdict as stale", async (context) => {
  const ide = await openIde(context, product);
  await ide.click("Prove");
  await textOf(ide.outcome).toContain("Accepted");
  expect(await ide.page.getByText("Stale").count()).toBe(0);

  await ide.replaceLine(4, "SUB r4 r3 16");
  await textOf(ide.page.getByText("Stale")).toBe("Stale run Stale verdict");
  await ide.press("F5");
  await textOf(ide.register("r4")).toBe("4294967295");
  await textOf(ide.page.getByText("Stale")).toBe("Stale verdict");
});

async function startLongProof(context) {
  const ide = await openIde(context, longCount);
  await ide.click("Prove");
  const verifier = ide.page.getByRole("region", { name: "Verifier", exact: true });
  await textOf(verifier.locator("[aria-current]")).toContain("Proving");
  expect(ide.parties()).toHaveLength(2);
  return ide;
}

test("Cancel ends both parties", async (context) => {
  const ide = await startLongProof(context);
  await ide.click("Cancel");
  await textOf(ide.outcome).toMatch(/Cancelled.*No verdict/);
  await eventually(() => ide.parties()).toEqual([]);
});

test.for(["prover", "verifier"])("a dead %s is no rejection", async (role, context) => {
  const ide = await startLongProof(context);
  await ide.replaceLine(1, "MOV r1 10");
  process.kill(ide.parties(role)[0], "SIGKILL");
  await textOf(ide.outcome).toMatch(new RegExp(`could not finish.*${role}.*No verdict`));
  await textOf(ide.outcome).not.toContain("Rejected");

  await ide.click("Prove again");
  await textOf(ide.outcome).toContain("Accepted");
  await textOf(ide.source).toContain("MOV r1 10 ");
});
