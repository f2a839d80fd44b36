import {
  chmodSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root, tempFolder } from "../support/zkm.ts";
import { startEmulator } from "./emulator.ts";
import { bytes, factoring, failure, manifest, startStudio } from "./studio.ts";

test("lists, reads and saves a project's files byte for byte", async () => {
  const [path, text] = ["mes idées/é.zkasm", "\uFEFFQED ; voilà\r\n"];
  const files = { "zkm.json": manifest(), "main.zkasm": "", [path]: text, ".git/HEAD": "" };
  const folder = tempFolder(files);
  chmodSync(join(folder, path), 0o640);
  const { studio } = await startStudio([folder]);
  expect(await studio.call("project")).toMatchObject({
    path: folder,
    files: ["main.zkasm", path, "zkm.json"],
    mainFile: "main.zkasm",
  });

  const { contents, version } = await studio.call("readFile", { path });
  expect(contents).toEqual(bytes(text));
  await studio.call("writeFile", { path, contents: bytes(`${text}HALT`), version });
  expect(readFileSync(join(folder, path), "utf8")).toBe(`${text}HALT`);
  expect(statSync(join(folder, path)).mode & 0o777).toBe(0o640);
  expect(readdirSync(join(folder, "mes idées"))).toEqual(["é.zkasm"]);
});

test("never overwrites a file that has changed on disk", async () => {
  const folder = tempFolder({ "a.c": "one" });
  const { studio } = await startStudio([folder]);
  const save = (version) =>
    studio.call("writeFile", { path: "a.c", contents: bytes("3"), version });
  const read = () => studio.call("readFile", { path: "a.c" });

  const { version } = await read();
  writeFileSync(join(folder, "a.c"), "two");
  await expect(save(version)).rejects.toMatchObject(failure("conflict", /a.c has changed on disk/));
  await expect(save(undefined)).rejects.toMatchObject(failure("conflict", /exists already/));
  expect(readFileSync(join(folder, "a.c"), "utf8")).toBe("two");
  expect(await save((await read()).version)).toBe((await read()).version);
  expect(readFileSync(join(folder, "a.c"), "utf8")).toBe("3");
});

test("no path leads out of the open project", async () => {
  const folder = tempFolder({ "project/a.c": "", "project-2/secret": "kept" });
  const outside = join(folder, "project-2");
  symlinkSync(outside, join(folder, "project/folder"));
  symlinkSync(join(outside, "secret"), join(folder, "project/file"));
  symlinkSync(join(outside, "new"), join(folder, "project/dangling"));
  const { studio } = await startStudio([join(folder, "project")]);

  const refused = failure("input", /outside the open project/);
  for (const path of [
    "../project-2/secret",
    join(outside, "secret"),
    "file",
    "folder/secret",
    "folder/new",
    "missing/../folder/secret",
    "a.c\0",
  ]) {
    await expect(studio.call("readFile", { path }), path).rejects.toMatchObject(refused);
    const written = studio.call("writeFile", { path, contents: bytes("lost") });
    await expect(written, path).rejects.toMatchObject(refused);
  }
  await studio.call("writeFile", { path: "dangling", contents: bytes("") });
  expect(readdirSync(outside)).toEqual(["secret"]);
  expect(readFileSync(join(outside, "secret"), "utf8")).toBe("kept");
});

test("browses folders, and keeps the project when another cannot be opened", async () => {
  const folder = tempFolder({ "a/zkm.json": "{", "b/x": "", "c.c": "", "d.txt": "", ".e/x": "" });
  const { studio } = await startStudio([join(folder, "c.c")]);
  const { entries } = await studio.call("browse", { path: folder });
  expect(entries.map(({ name, kind }) => `${name} ${kind}`)).toEqual([
    "a project",
    "b folder",
    "c.c source",
  ]);

  await expect(studio.call("openProject", { path: join(folder, "z") })).rejects.toThrow(/No such/);
  expect(await studio.call("project")).toMatchObject({ files: ["c.c"], mainFile: "c.c" });
  expect((await studio.call("openProject", { path: entries[0].path })).files).toEqual(["zkm.json"]);
});

test("opens examples as copies, whose edits last", async () => {
  const home = tempFolder();
  const { studio } = await startStudio([], home);
  const { path: folder, mainFile: path } = await studio.call("project");
  expect(folder).toBe(join(home, "examples/factoring"));

  const { contents, version } = await studio.call("readFile", { path });
  await studio.call("writeFile", { path, contents: bytes("QED"), version });
  await studio.call("openExample", { name: "factoring" });
  expect((await studio.call("readFile", { path })).contents).toEqual(bytes("QED"));
  expect(new Uint8Array(readFileSync(join(root, "examples/factoring", path)))).toEqual(contents);

  expect((await studio.call("examples")).map(({ name }) => name)).toContain("factoring");
  await expect(studio.call("openExample", { name: "../bin" })).rejects.toThrow(/no example/);
});

test("builds what is on screen, and reports faults where they are", async () => {
  const folder = tempFolder({ "zkm.json": manifest(), "main.zkasm": "QED" });
  const { studio } = await startStudio([folder]);
  const build = (path, text) => studio.call("build", { sources: [{ path, text }] });

  expect(await build("main.zkasm", "QED\n  ADDD r1")).toEqual({
    diagnostics: [expect.objectContaining({ file: "main.zkasm", line: 2, column: 3 })],
  });
  expect((await build("zkm.json", "{\n,")).diagnostics).toMatchObject([{ file: "zkm.json" }]);
  const built = await build("zkm.json", manifest({ statement: { memory: 128, delay: "strict" } }));
  const emulator = startEmulator();
  expect((await emulator.call("load", built)).regions).toMatchObject([{ words: 128 }]);
  expect(await emulator.call("cacheView", { slots: 1 })).toMatchObject({
    memory: { delay: "strict" },
  });
});

test.each([".", "main.zkasm"])("a witness saved in %s comes back unchanged", async (program) => {
  const folder = tempFolder({
    "main.zkasm": factoring,
    ...(program === "." && { "zkm.json": manifest() }),
  });
  const { studio } = await startStudio([join(folder, program)]);
  const witness = {
    arguments: ["-v", "é"],
    standardInput: Uint8Array.of(0xff, 0, 10),
    tape: new Uint8Array(Uint32Array.of(5, 0xffffffff).buffer),
    files: [{ path: "in/a.txt", contents: bytes("a") }],
  };
  const save = () => studio.call("saveWitness", { name: "typed", witness });
  expect((await save()).witnesses).toEqual(["typed"]);
  expect((await studio.call("build", { sources: [], witness: "typed" })).witness).toEqual(witness);
  await expect(save()).rejects.toMatchObject(failure("input", /typed/));
});
