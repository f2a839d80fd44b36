import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { zkm } from "../support/zkm.ts";
import { eventually, openIde, textOf } from "./ide.ts";
import { product, square } from "./programs.ts";

const onDisk = (ide, path = "main.zkasm") => readFileSync(join(ide.folder, path), "utf8");

async function expectEditKept(ide, edit) {
  await textOf(ide.source).toContain(edit);
  await ide.unsavedMark.waitFor();
  expect(onDisk(ide)).toBe(product["main.zkasm"]);
}

test.for([
  ["zkasm", product, "MULL r3 r1 r2", /MULL.*MUL.*main.zkasm:3:1/],
  ["C", square, "int broken = ;", /expected expression.*main.c:3:14/],
])("a syntax error in %s is shown as it is typed", async ([, files, edit, problem], context) => {
  const ide = await openIde(context, files);
  await ide.replaceLine(3, edit);
  await ide.panel("Source").locator(".squiggly-error").first().waitFor();
  await ide.click("Prove");
  await textOf(ide.outcome).toContain("does not build");
  await ide.press("F5");
  await textOf(ide.panel("Problems")).toMatch(problem);
  await textOf(ide.source).toContain(edit);
});

test("the editor explains and completes zkasm", async (context) => {
  const ide = await openIde(context, product);
  await ide.source.getByText("BNZ").hover();
  await textOf(ide.page.locator(".monaco-hover")).toContain("jump to dst if src is not zero");
  await ide.putCursorOn(8);
  await ide.page.keyboard.type("mulhs");
  await textOf(ide.page.locator(".suggest-widget")).toContain("MULHSU tar src0 src1");
});

test("an edit survives a reload, another project and a new studio", async (context) => {
  const ide = await openIde(context, product);
  await ide.replaceLine(1, "INPUT r1 ; kept");
  await ide.page.reload();
  await expectEditKept(ide, "; kept");

  await ide.click("factoring");
  await textOf(ide.page.getByRole("heading", { level: 1 })).toBe("factoring");
  await ide.press("ControlOrMeta+o");
  await ide.page.getByLabel("Path of a folder").fill(ide.folder);
  await ide.press("Enter");
  await expectEditKept(ide, "; kept");

  // On another port, where the browser has stored nothing.
  await ide.killStudio();
  await ide.startStudio();
  await expectEditKept(ide, "; kept");
});

test("edits made while the studio is dead are kept too", async (context) => {
  const ide = await openIde(context, product);
  const { port } = new URL(ide.page.url());
  await ide.killStudio();
  await textOf(ide.page.getByRole("alert")).toContain(`zkm studio --port ${port}`);
  await ide.replaceLine(1, "INPUT r1 ; kept");
  await ide.press("ControlOrMeta+s");
  await ide.click("Prove");
  await textOf(ide.outcome).toMatch(/could not finish.*the studio/);

  const download = ide.page.waitForEvent("download");
  await ide.click("Download unsaved files");
  expect(readFileSync(await (await download).path(), "utf8")).toContain("; kept");

  await ide.startStudio("--port", port);
  await textOf(ide.status).toBe("Ready");
  await expectEditKept(ide, "; kept");
  await ide.press("ControlOrMeta+s");
  await eventually(() => onDisk(ide)).toContain("; kept");
});

test("an edit outlives its file", async (context) => {
  const ide = await openIde(context, product);
  await ide.replaceLine(1, "INPUT r1 ; kept");
  rmSync(join(ide.folder, "main.zkasm"));
  await ide.page.reload();
  await textOf(ide.source).toContain("; kept");
  await ide.press("ControlOrMeta+s");
  await ide.unsavedMark.waitFor({ state: "detached" });
  expect(onDisk(ide)).toContain("; kept");
});

test("closing a tab asks about its edits, and discarded ones stay away", async (context) => {
  const ide = await openIde(context, product);
  await ide.replaceLine(1, "INPUT r1 ; doubtful");
  await ide.click("Close main.zkasm");
  await ide.click("Cancel");
  await expectEditKept(ide, "; doubtful");
  await ide.click("Close main.zkasm");
  await ide.click("Discard edits");
  await ide.page.reload();
  await textOf(ide.source).toContain("INPUT r1 INPUT r2");
});

test("a save asks before it overwrites another program's change", async (context) => {
  const ide = await openIde(context, product);
  await ide.replaceLine(1, "INPUT r1 ; mine");
  writeFileSync(join(ide.folder, "main.zkasm"), "QED ; theirs\n");
  await ide.press("ControlOrMeta+s");
  await textOf(ide.page.getByRole("dialog")).toContain("main.zkasm has changed on disk");
  expect(onDisk(ide)).toBe("QED ; theirs\n");
  await ide.click("Overwrite with my text");
  await eventually(() => onDisk(ide)).toContain("; mine");
});

test("a file keeps its line endings, its byte order mark and its odd name", async (context) => {
  const name = "<img src=x> é #1.txt";
  const ide = await openIde(context, { ...product, [name]: "\uFEFFone\r\ntwo\r\n" });
  await ide.click(name);
  await textOf(ide.source).toContain("one two");
  await ide.replaceLine(2, "três");
  await ide.press("ControlOrMeta+s");
  await eventually(() => onDisk(ide, name)).toBe("\uFEFFone\r\ntrês\r\n");
});

test("opening the public input does not change the statement", async (context) => {
  const statement = { public: { file: "public.txt" } };
  const ide = await openIde(context, {
    "zkm.json": JSON.stringify({ format: 1, sources: ["main.zkasm"], statement }),
    "main.zkasm": ".statement 0\nQED\n",
    "public.txt": "mixed\r\nline\nendings\r",
  });
  await ide.click("public.txt");
  await textOf(ide.source).toContain("mixed");
  await ide.click("Prove");
  const report = join(ide.home, "report.json");
  await zkm(["prove", ide.folder, "--report", report]);
  await textOf(ide.outcome).toContain(JSON.parse(readFileSync(report, "utf8")).statement);
});

test("another program's change is taken up, and makes the run stale", async (context) => {
  const ide = await openIde(context, product);
  await ide.press("F5");
  await textOf(ide.status).toContain("QED");
  writeFileSync(join(ide.folder, "main.zkasm"), "HALT ; theirs\n");
  await ide.page.evaluate(() => dispatchEvent(new Event("focus")));
  await textOf(ide.source).toContain("; theirs");
  await ide.page.getByText("Stale run").waitFor();
  expect(await ide.unsavedMark.count()).toBe(0);
});

test("a folder of sources can be made a project", async (context) => {
  const ide = await openIde(context, { "main.zkasm": "QED\n" }, "No run");
  await ide.show("Problems");
  await ide.click("Create zkm.json");
  await textOf(ide.status).toBe("Ready");
  expect((await zkm(["run", ide.folder])).status).toBe(0);
});
