import { expect, test } from "vitest";
import { oracleProject } from "../support/oracles.ts";
import { openIde, textOf } from "./ide.ts";

test("a linked oracle is trusted, listed and proved with", async (context) => {
  const ide = await openIde(context, oracleProject());
  await ide.click("Prove");
  await textOf(ide.page.getByRole("dialog")).toMatch(/Trust this project's oracles.*oracles\.c/);
  await ide.click("Trust and run");
  await textOf(ide.outcome).toContain("Accepted");
  await textOf(await ide.show("Oracles")).toMatch(/divide\(42\) main.zkasm:2 1 word 6/);
  await textOf(await ide.show("Console")).toContain("dividing 42");
});

test("a crash and a short cycle bound are explained, with frames to click", async (context) => {
  const ide = await openIde(context, {
    "main.c": `#include <zkm.h>
int* volatile cell;
static void store(void) {
  *cell = 1;
}
int main(void) {
  zk_mark("storing");
  store();
  for (volatile int i = 0; i < 9999; i++) {}
  zk_qed();
}
`,
    "zkm.json": JSON.stringify({ format: 1, sources: ["main.c"], statement: { cycles: 9000 } }),
  });
  await ide.click("Prove");
  await textOf(ide.outcome).toMatch(/Null pointer: a write.*"accept": "fault" in zkm.json/);
  const backtrace = ide.outcome.getByRole("list", { name: "Backtrace" });
  await textOf(backtrace).toBe("store main.c:4 main main.c:8");
  await backtrace.getByRole("button", { name: "main.c:8" }).click();
  await ide.page.getByText("Ln 8, Col 1").waitFor();
  await textOf(await ide.show("Oracles")).toContain('mark("storing") main.c:7');

  await ide.replaceLine(8, ";");
  await ide.click("Prove");
  await textOf(ide.outcome).toMatch(/9,000 cycles ran out.*main.c:9.*"cycles": \d+ in zkm.json/);
  expect(await ide.status.innerText()).toMatch(/Paused\s+main.c:9/);
});
