import { expect, test } from "vitest";
import { tempFolder, zkm } from "../support/zkm.ts";
import { reported } from "./support.ts";

test("a crash is shown with its backtrace, also when it is what the statement asks for", async () => {
  const cwd = tempFolder({
    "é b/main.c": `#include <string.h>
char* volatile name;
static int measure(void) { return strlen(name) + 1; }
int main(void) { return measure(); }`,
  });
  const story =
    /é b\/main.c:3: null pointer: a read .*\n {4}in strlen.*\n {4}in measure at é b\/main.c:3\n {4}in main at é b\/main.c:4\n/;
  const refused = await zkm(["prove", "é b/main.c"], { cwd });
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(story) });
  expect(refused.stderr).toContain("note: --accept fault would take this run");
  const accepted = await zkm(["run", "é b/main.c", "--accept", "fault"], { cwd });
  expect(accepted).toMatchObject({ status: 0, stderr: expect.stringMatching(story) });
});

test.for(["run", "prove"])(
  "%s says where a cycle bound runs out, and which would do",
  async (command) => {
    const cwd = tempFolder({ "a.zkasm": `${"ADD r1 r1 1\n".repeat(9)}SRL r1 r1 1\nQED` });
    const within = (cycles: string) => zkm([command, "a.zkasm", "--cycles", cycles], { cwd });
    expect((await within("4")).stderr).toContain("a.zkasm:5: the bound of 4 cycles ran out");
    // The shift is several instructions of the core.
    const { stderr } = await within("11");
    expect(stderr).toContain("a.zkasm:10: the bound of 11 cycles ran out after 9 instructions");
    const [, enough = ""] = /--cycles (\d+) would do/.exec(stderr) ?? [];
    expect((await within(enough)).status).toBe(0);
    expect((await within(`${Number(enough) - 1}`)).status).toBe(1);
  },
);

test("no bound is offered for an endless loop", async () => {
  const cwd = tempFolder({ "a.zkasm": "MOV r1 1\nloop: JMP loop" });
  const { stderr, report } = await reported(["run", "a.zkasm", "--cycles", "50"], { cwd });
  expect(stderr).toMatch(/a.zkasm:2: the bound of 50 cycles ran out.*\nnote: no bound would do/);
  expect(report.outcome).toBe("limit");
});

test("marks in zkasm count the instructions up to the next one", async () => {
  const cwd = tempFolder({
    "a.zkasm": `MOV r1 3
      loop: MOV r10 name
      ORACLE mark
      SUB r1 r1 1
      BNZ r1 loop
      QED
      .data
      name: .string "round"`,
  });
  expect((await reported(["run", "a.zkasm"], { cwd })).report.marks).toEqual([
    { name: "", count: 1, instructions: 2, core_instructions: 2 },
    { name: "round", count: 3, instructions: 11, core_instructions: 11 },
  ]);
});
