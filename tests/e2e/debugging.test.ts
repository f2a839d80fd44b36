import { expect, test } from "vitest";
import { zkm } from "../support/zkm.ts";
import { eventually, openIde, textOf } from "./ide.ts";
import { cProject, product, zkasmProject } from "./programs.ts";

const printer = zkasmProject(`MOV r10 40
again: ADD r10 r10 1
STORE r10 r0 3
ORACLE print
SUB r1 r10 43
BNZ r1 again
QED
`);

test("every panel follows the moment, in both directions", async (context) => {
  const ide = await openIde(context, printer);
  await ide.press("F5");
  await textOf(ide.status).toMatch(/Ended.*main.zkasm:7/);
  await textOf(await ide.show("Console")).toContain("41 42 43");

  await (await ide.show("Oracles")).getByRole("button", { name: "print(42)" }).click();
  await textOf(ide.status).toBe("Paused main.zkasm:4");
  await textOf(ide.register("r10")).toBe("42");
  await textOf((await ide.show("Console")).getByRole("log")).toMatch(/^41 ?$/);
  const word = (await ide.show("Memory")).locator(".memory-word").nth(3);
  await textOf(word).toMatch(/^3 42/);

  await ide.click("Step back one instruction");
  await textOf(word.locator(".changed")).toBe("41");
  await textOf(await ide.show("BubbleCache")).toMatch(/Cycle 7 .*\[3\] now/);

  await ide.page.getByRole("slider", { name: "Timeline" }).press("Home");
  await textOf(ide.status).toBe("Paused main.zkasm:1");
  await ide.show("Registers");
  await textOf(ide.panel("Registers").locator(".changed dt")).toBe("r1 r10");
});

test("a breakpoint moves with its line", async (context) => {
  const ide = await openIde(context, product);
  await ide.putCursorOn(3);
  await ide.press("F9");
  await ide.putCursorOn(1);
  await ide.press("Enter");
  await ide.press("F5");
  await textOf(ide.status).toBe("At a breakpoint main.zkasm:4");
});

test("a click in the zkasm's margin breaks on that instruction, and Stop starts over", async (context) => {
  const ide = await openIde(context, product);
  const margin = await ide.panel("zkasm").locator(".glyph-margin").boundingBox();
  const instruction = await ide.panel("zkasm").getByText("SUB").boundingBox();
  await ide.page.mouse.click(margin.x + 8, instruction.y + 8);
  await ide.press("F5");
  await textOf(ide.status).toBe("At a breakpoint main.zkasm:4");
  await ide.press("Shift+F5");
  await textOf(ide.status).toBe("Ready");
  await textOf(ide.register("r3")).toBe("0");
});

test("what is typed at the console can be saved as a witness", async (context) => {
  const source = `#include <stdio.h>
#include <zkm.h>
int main(void) {
  int sum = 0, next;
  puts("numbers?");
  while (scanf("%d", &next) == 1) sum += next;
  printf("sum %d\\n", sum);
  fflush(stdout);
  if (sum == 12) zk_qed();
}
`;
  const ide = await openIde(context, cProject(source));
  await ide.press("F5");
  await ide.typeAtConsole("5");
  await textOf(ide.panel("Console")).toContain("numbers? 5");
  await ide.typeAtConsole("7");
  await ide.click("End of input");
  await textOf(ide.panel("Console")).toContain("numbers? 5 7 (end of input) sum 12");

  await ide.click("Save as witness…");
  await ide.page.getByLabel("Name").fill("twelve");
  await ide.press("Enter");
  const selector = ide.page.getByRole("combobox", { name: "Witness" });
  await eventually(() => selector.inputValue()).toBe("twelve");
  await ide.click("Prove");
  await textOf(ide.outcome).toContain("Accepted");
  expect((await zkm(["prove", ide.folder])).status).toBe(0);
});

test("Prove waits for the tape, and a bad word can be put right", async (context) => {
  const ide = await openIde(context, product);
  await ide.selectWitness("Type it at the console");
  await ide.click("Prove");
  await ide.typeAtConsole("three");
  await textOf(ide.page.getByRole("alert")).toContain("three");
  await ide.typeAtConsole("3 5");
  await textOf(ide.outcome).toContain("Accepted");
});

test("an endless loop can be paused, and stops at a limit", async (context) => {
  const ide = await openIde(context, zkasmProject("again: ADD r1 r1 1\nJMP again\n"));
  await ide.press("F5");
  await eventually(() => ide.time.inputValue()).toMatch(/,\d+,/);
  await ide.press("F6");
  await textOf(ide.status).toContain("Paused");
  await ide.click("Prove");
  await textOf(ide.outcome).toMatch(/Nothing to prove.*limit/);
});

test("endless output stops at a limit, and stays text", async (context) => {
  const source = `#include <stdio.h>
int main(void) {
  for (;;) fputs("\\033[2J\\033[8m<i>more</i>\\n", stdout);
}
`;
  const ide = await openIde(context, cProject(source));
  const output = await ide.show("Console");
  await ide.press("F5");
  await textOf(ide.status).toMatch(/Ended.*limit/);
  await textOf(output).toContain("␛[2J␛[8m<i>more</i>");
});
