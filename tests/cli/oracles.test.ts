import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { multiple, oracleProject } from "../support/oracles.ts";
import { root, run, tempFolder, zkm } from "../support/zkm.ts";
import { example, reported } from "./support.ts";

const atHome = () => ({ ZKM_HOME: tempFolder() });

/** Runs zkasm with the tests' oracles, named on the command line. */
function runLinked(program: string, files = {}) {
  const cwd = tempFolder({ ...oracleProject(program), tape: "42 5", ...files });
  const args = ["run", "main.zkasm", "--oracle", "oracles.c", "--tape", "tape"];
  return zkm(args, { cwd, env: atHome() });
}

describe("linked oracles", () => {
  test("the example is proved, and its marks are counted", async () => {
    const args = ["prove", example("subset-sum"), "--trust"];
    const { status, stderr, report } = await reported(args, { env: atHome() });
    expect(status, stderr).toBe(0);
    expect(report.marks.map(({ name }) => name)).toEqual(["", "search", "check"]);
    const total = report.marks.reduce((sum, mark) => sum + mark.core_instructions, 0);
    expect(total).toBe(report.instructions);
    expect(stderr).toMatch(/\d+ +\d+ +1 {2}check\n/);
  });

  test("a project's code is not loaded until those very contents are trusted there", async () => {
    const env = atHome();
    const trace = join(tempFolder(), "loaded");
    const files = oracleProject(multiple, trace);
    const cwd = tempFolder(files);
    const refused = (pattern: RegExp) => ({ status: 2, stderr: expect.stringMatching(pattern) });

    expect(await zkm(["run", "."], { cwd, env })).toMatchObject(refused(/oracles\.c.*--trust/));
    expect((await zkm(["build", ".", "-o", `${trace}.zkx`], { cwd, env })).status).toBe(0);
    expect(existsSync(trace)).toBe(false);

    expect((await zkm(["run", ".", "--trust"], { cwd, env })).status).toBe(0);
    expect(existsSync(trace)).toBe(true);
    expect((await zkm(["run", "."], { cwd, env })).status).toBe(0);
    expect(readdirSync(cwd).sort()).toEqual(Object.keys(files).sort());

    const copy = tempFolder();
    cpSync(cwd, copy, { recursive: true });
    expect(await zkm(["run", copy], { env })).toMatchObject(refused(/--trust/));
    writeFileSync(join(cwd, "factor.h"), "#define FACTOR 6\n");
    expect(await zkm(["run", "."], { cwd, env })).toMatchObject(refused(/have changed/));
  });

  test("a library that the user builds is no part of the statement", async () => {
    const cwd = tempFolder({ ...oracleProject(), tape: "42" });
    const include = (await zkm(["include-folder"])).stdout.trim();
    const flags = ["-shared", "-fPIC", `-I${include}`, "oracles.c", "-o", "my é.so"];
    const built = await run(join(root, ".toolchain/env/bin/clang"), flags, { cwd });
    expect(built).toMatchObject({ status: 0 });

    const args = ["main.zkasm", "--cycles", "100"];
    const linked = await reported(["prove", ...args, "--tape", "tape", "--oracle", "my é.so"], {
      cwd,
    });
    expect(linked).toMatchObject({ status: 0, stderr: expect.stringContaining("dividing 42\n") });
    const unlinked = await reported(["run", ...args, "--tape", "tape"], { cwd });
    expect(unlinked.stderr).toMatch(/main.zkasm:2: no library has registered oracle 256/);
    expect(unlinked.report.statement).toBe(linked.report.statement);
  });

  test("they keep state, see memory as it is, and queue behind what is pending", async () => {
    const { stdout } = await runLinked(`
      INPUT r1
      MOV r10 3
      STORE r1 r10 0
      ORACLE 257
      ORACLE 258
      MOV r10 -1
      ORACLE print
      ORACLE 258
      ORACLE 257
      MOV r2 7
      show: INPUT r10
      ORACLE print
      SUB r2 r2 1
      BNZ r2 show
      QED`);
    expect(stdout.trim().split("\n").slice(1).map(Number)).toEqual([1, 1, 42, 0, 0, 2, 5]);
  });

  test.for([
    [
      "ORACLE 257\nORACLE 259",
      /last words\nmain.zkasm:2: oracle 259 \(crash\) failed: its library crashed/,
    ],
    ["MOV r10 8\nORACLE 256", /main.zkasm:2: oracle 256 \(divide\) failed: it is no multiple/],
    ["ORACLE 257\nORACLE 999", /main.zkasm:2: no library has registered oracle 999/],
  ] as const)("a call that fails ends the run there (%#)", async ([program, message]) => {
    const stderr = expect.stringMatching(message);
    expect(await runLinked(`${program}\nQED`)).toMatchObject({ status: 1, stderr });
  });

  const registering = (entries: string) =>
    `#include <zkm_oracle.h>\nconst char* f(zkm_call* c) { return 0; }\nZKM_ORACLES(${entries})`;
  test.for([
    ["int x = ;", /oracles\.c does not build:\n.*oracles\.c:1:9: error/],
    ["int x;", /registers no oracles/],
    [registering('{7, "f", 0, f}'), /oracle 7, but the numbers run from 256 to 65535/],
    [registering('{300, "f", 0, f}, {300, "g", 0, f}'), /oracle 300, which .* already/],
    [registering("{300, 0, 0, f}"), /without a name/],
    ["void gone(void); void f(void) { gone(); }", /gone/],
  ] as const)("a bad library is refused (%#)", async ([source, message]) => {
    const stderr = expect.stringMatching(message);
    expect(await runLinked("QED", { "oracles.c": source })).toMatchObject({ status: 2, stderr });
  });

  test("a project names no library outside its folder", async () => {
    const manifest = { format: 1, sources: ["main.zkasm"], oracles: ["../other.so"] };
    const cwd = tempFolder({
      "p/main.zkasm": "QED",
      "p/zkm.json": JSON.stringify(manifest),
      "other.so": "",
    });
    const result = await zkm(["run", "p", "--trust"], { cwd, env: atHome() });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(/leads out/) });
  });
});
