import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { tempFolder, zkm } from "../support/zkm.ts";
import { example, reported } from "./support.ts";

const greeter = `#include <stdio.h>
int main(int count, char** words) {
  char name[20] = "";
  scanf("%19s", name);
  printf("%s %s\\n", count > 1 ? words[1] : GREETING, name);
  return name[0] == 'x' ? 7 : 0;
}
`;

describe("zkm run", () => {
  test.for(["factoring", "sha256-preimage", "sudoku", "merge-sort"])(
    "accepts the right witness of %s and says where the wrong one ends",
    async (name) => {
      const right = await reported(["run", example(name)]);
      expect(right).toMatchObject({ status: 0, report: { accepted: true, outcome: "qed" } });
      const wrong = await reported(["run", example(name), "--witness", "wrong"]);
      expect(wrong).toMatchObject({ status: 1, report: { accepted: false } });
      expect(wrong.stderr).toMatch(/\.(c|zkasm):\d+: .*nothing to prove/s);
    },
  );

  test("uses its own streams, and passes on flags and arguments", async () => {
    const cwd = tempFolder({ "main.c": greeter });
    const args = ["run", "-O0", '-DGREETING="hi"', "main.c", "--accept", "exit"];
    expect(await zkm(args, { cwd, input: "ada" })).toMatchObject({ status: 0, stdout: "hi ada\n" });
    expect(await reported([...args, "--", "--help"], { cwd, input: "x" })).toMatchObject({
      status: 1,
      stdout: "--help x\n",
      report: { outcome: "exit", exit_code: 7 },
    });
  });

  test("reads files as Windows saves them, in a folder with spaces and accents", async () => {
    const windows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    const source = readFileSync(join(example("factoring"), "factoring.zkasm"), "utf8");
    const cwd = tempFolder({
      "é b/F.ZKASM": windows(source),
      "é b/t.txt": windows("50021\n0xEB85\n"),
    });
    expect((await zkm(["run", "é b/F.ZKASM", "--tape", "é b/t.txt"], { cwd })).status).toBe(0);
  });

  test("counts a cycle bound as a proof would", async () => {
    const cwd = tempFolder({ "shift.zkasm": "SRL r1 r1 3\nQED" });
    const { report } = await reported(["prove", "shift.zkasm"], { cwd });
    for (const command of ["run", "prove"]) {
      const within = (cycles: number) =>
        reported([command, "shift.zkasm", "--cycles", `${cycles}`], { cwd });
      expect((await within(report.cycles)).status).toBe(0);
      expect(await within(report.cycles - 1)).toMatchObject({
        status: 1,
        report: { outcome: "limit" },
      });
    }
  });

  test.for([
    ["run", "loop: JMP loop", "limit of 2,000,000,000 instructions"],
    ["prove", "loop: JMP loop", "limit of 67,108,864 instructions"],
    ["run", "MOV r10 -1\nloop: ORACLE print\nJMP loop", "limit of 16 MiB"],
  ])("%s stops what is endless at a stated limit (%#)", async ([command, source, limit]) => {
    const result = await reported([command, "a.zkasm"], { cwd: tempFolder({ "a.zkasm": source }) });
    expect(result).toMatchObject({ status: 1, report: { outcome: "limit" } });
    expect(result.stderr).toContain(limit);
  });
});

describe("zkm build and disasm", () => {
  test("an image and its disassembly are the statement that the sources are", async () => {
    const cwd = tempFolder({ "main.c": greeter });
    const flags = ["--accept", "exit", "--cycles", "20000"];
    const digest = async (...program: string[]) => {
      const result = await reported(["run", ...program, ...flags], { cwd, input: "ada" });
      expect(result).toMatchObject({ status: 0, stdout: "hi ada\n" });
      return result.report.statement;
    };
    const source = ["main.c", '-DGREETING="hi"'];
    await zkm(["build", ...source, "-o", "main.zkx"], { cwd });
    expect(await digest("main.zkx")).toBe(await digest(...source));

    await zkm(["disasm", "main.zkx", "-o", "core.zkasm"], { cwd });
    const core = readFileSync(join(cwd, "core.zkasm"), "utf8");
    expect(core).not.toMatch(/\b(BEQ|SRL|LBU|CALL)\b/);
    expect(await digest("core.zkasm")).toMatch(/^[0-9a-f]{64}$/);
    expect((await zkm(["disasm", "core.zkasm"], { cwd })).stdout).toBe(core);
  });
});

test("a project cannot reach out by going up from a link", async () => {
  const cwd = tempFolder({
    "project/zkm.json": '{"format": 1, "sources": ["main.c"], "flags": ["-Ideep/../../outside"]}',
    "project/main.c": '#include "secret.h"',
    "project/a/b/keep": "",
    "outside/secret.h": "int main(void) {}",
  });
  symlinkSync("a/b", join(cwd, "project/deep"));
  const result = await zkm(["run", "project"], { cwd });
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("leads out") });
});

describe("bad input", () => {
  const files = {
    "ok.zkasm": "QED",
    "bad.zkasm": "QED\n  LAOD r1",
    "bad.c": "int main( {",
    "bad.zkx": "junk",
    tape: "12 x",
  };
  test.for([
    ["run bad.zkasm", /bad\.zkasm:2:3: error: .*did you mean LOAD/],
    ["run bad.c", /bad\.c:1:\d+: error/],
    ["run bad.zkx", /image/],
    ["run gone.c", /gone\.c/],
    ["run ok.zkasm --tape gone", /gone/],
    ["run ok.zkasm --tape tape", /line 1 of the tape/],
    ["run ok.zkasm --memory 99999999", /16,777,216/],
    ["run ok.zkasm --cycles many", /--cycles takes a whole number/],
    ["run ok.zkasm --delay 1/0", /not a delay/],
    ["run ok.zkasm --protocol magic", /protocols are: bubble/],
    ["run ok.zkasm --report no/folder.json", /cannot write no\/folder\.json/],
    ["run ok.zkasm --frobnicate", /--frobnicate/],
    ["prove ok.zkasm --cycles 999999999999", /at most 67,108,864 cycles/],
    ["prove ok.zkasm --connect 127.0.0.1:1", /needs --cycles/],
    ["verify ok.zkasm --listen 127.0.0.1:0", /needs --cycles/],
    ["build ok.zkasm -o ok.zkasm", /would overwrite/],
    ["run ok.zkasm --report ok.zkasm", /would overwrite/],
  ] as const)("zkm %s", async ([line, message]) => {
    const cwd = tempFolder(files);
    const result = await zkm(line.split(" "), { cwd });
    expect(result).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
    expect(readFileSync(join(cwd, "ok.zkasm"), "utf8")).toBe("QED");
  });
});
