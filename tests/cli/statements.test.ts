import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { tempFolder, zkm } from "../support/zkm.ts";
import { reported } from "./support.ts";

// Its input's first letter says how it goes wrong.
const faulty = `#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
static int* volatile nowhere;
static int parse(void) { return *nowhere; }
__attribute__((noinline)) void store(void) { *nowhere = 1; }
__attribute__((noinline)) int recurse(volatile int n) { return recurse(n + 1) + n; }
int main(void) {
  static int words[2];
  int letter = getchar();
  if (letter == 'p') return parse();
  if (letter == 's') store();
  if (letter == 'r') return recurse(0);
  if (letter == 'u') { nowhere = (int*)((char*)words + 1); *nowhere = 2; return 1; }
  if (letter == 'a') abort();
  assert(letter != 'f');
  return letter == 'x';
}
`;

describe("what a proof of a bug accepts", () => {
  test.for([
    ["--accept exit", "0"],
    ["--accept abort", "af"],
    ["--accept fault", "ps"],
    ["--fault-in parse", "p"],
    ["--fault-in store", "s"],
    ["--accept fault --also-faults stack", "psr"],
    ["--accept fault --also-faults unaligned", "psu"],
    ["--fault-in recurse --also-faults stack,unaligned", "r"],
  ])("%s", async ([flags, letters]) => {
    const cwd = tempFolder({ "main.c": faulty });
    await zkm(["build", "main.c", "-o", "main.zkx"], { cwd });
    let accepted = "";
    for (const input of "psruafx0") {
      const args = ["prove", "main.zkx", "--memory", "4096", ...flags.split(" ")];
      const { status, stderr } = await zkm(args, { cwd, input });
      expect(status, stderr).toBeLessThan(2);
      if (status === 0) accepted += input;
    }
    expect(accepted).toBe(letters);
  });

  test("the verdict says what was proved, and what the prover controlled", async () => {
    const cwd = tempFolder({ "main.c": faulty, "a.conf": "" });
    const flags = "--fault-in parse --public-arg -v --public-file a.conf".split(" ");
    const { stderr } = await zkm(["prove", "main.c", ...flags], { cwd, input: "p" });
    expect(stderr).toContain(
      "can make the program access an address outside its memory, in parse.",
    );
    expect(stderr).toMatch(/She chose standard input, all other files, the clock, randomness/);
    expect(stderr).toContain('The statement fixed the arguments "-v" and the file "a.conf".');
  });

  test.for([
    ["--fault-in pares", /no code of a function "pares"/],
    ["--fault-in parse --accept exit", /needs --accept fault/],
    ["--also-faults luck", /not a kind of fault/],
    ["--no-args -- x", /fixes the arguments/],
  ] as const)("%s is refused", async ([flags, message]) => {
    const cwd = tempFolder({ "main.c": faulty });
    const result = await zkm(["run", "main.c", ...flags.split(" ")], { cwd });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });
});

describe("what would be no bug on Linux", () => {
  test.for([
    ["*(char*)malloc(letter << 12) = 1", "fault", "heap"],
    ["assert(malloc(letter << 12))", "abort", "heap"],
    ["assert(!uname(&(struct utsname){}))", "abort", "unsupported"],
    ["for (int i = 0; i < 40; i++) assert(dup(0) > 0)", "abort", "unsupported"],
    ["return *(volatile char*)main", "fault", ""],
    ["kill(99999, SIGABRT)", "abort", ""],
    ["signal(SIGABRT, SIG_IGN), raise(SIGABRT)", "abort", ""],
    ["static char g[16]; read(0, g, 4096); assert(words[1][0] == 'h')", "abort", ""],
  ])("%s is no %s", async ([code, accept, kind]) => {
    const headers = "assert signal stdio stdlib sys/utsname unistd".split(" ");
    const cwd = tempFolder({
      "main.c": `${headers.map((name) => `#include <${name}.h>\n`).join("")}
        int main(int count, char** words) { volatile int letter = 'z'; ${code}; }`,
    });
    const args = ["run", "main.c", "-O0", "--accept", accept, "--public-arg", "hello"];
    const input = "\0".repeat(4096);
    expect((await zkm(args, { cwd, input })).status).toBe(1);
    const counted = await zkm([...args, "--also-faults", kind || "heap,unsupported,stack"], {
      cwd,
      input,
    });
    expect(counted.status).toBe(kind ? 0 : 1);
  });

  test("but running off the start of the data is one", async () => {
    const cwd = tempFolder({
      "main.c": "int a[4]; int main(void) { for (volatile int* p = a; ; p--) *p; }",
    });
    expect((await zkm(["run", "main.c", "--accept", "fault"], { cwd })).status).toBe(0);
  });

  test("a fault in a callee or a namesake is not in the function", async () => {
    const cwd = tempFolder({
      "main.c": `#include <stdio.h>
        #include <stdlib.h>
        static int* volatile wild = (int*)16;
        static int helper(void) { return *wild; }
        __attribute__((noinline)) void release(void) { puts("harmless"); }
        int main(void) { release(); if (getchar() == 'h') return helper(); free(wild); }`,
    });
    const status = async (name: string, input: string) =>
      (await zkm(["run", "main.c", "--fault-in", name], { cwd, input })).status;
    expect([
      await status("helper", "h"),
      await status("main", "h"),
      await status("release", ""),
    ]).toEqual([0, 1, 1]);
  });
});

test("fixed arguments and files are what the user typed", async () => {
  const cwd = tempFolder({
    "main.c": `#include <stdio.h>
      int main(int count, char** words) {
        for (int i = 1; i < count; i++) printf("<%s>", words[i]);
        putchar(fgetc(fopen("data/in.txt", "r")));
      }`,
    "data/in.txt": "y",
    "hers/data/in.txt": "n",
  });
  const fixed = "--public-arg= --public-arg -- --public-arg --help --public-file data/in.txt";
  const { stdout } = await zkm(["run", "main.c", "--dir", "hers", ...fixed.split(" ")], { cwd });
  expect(stdout).toBe("<><--><--help>y");
});

test("a MEMFAULT handler in C can end the run or recover", async () => {
  const cwd = tempFolder({
    "main.c": `#include <setjmp.h>
      #include <zkm.h>
      static jmp_buf retry;
      static volatile int faults, *volatile nowhere;
      void zk_memfault(void) { if (++faults == 2) zk_qed(); longjmp(retry, 1); }
      int main(void) { setjmp(retry); return *nowhere; }`,
  });
  const { status, report } = await reported(["prove", "main.c"], { cwd });
  expect(status).toBe(0);
  expect(report.cycles).toBeGreaterThan(20_000);
});

test("a fuzzing harness is a program, and reading past its input is a fault", async () => {
  const cwd = tempFolder({
    "harness.c": `#include <stddef.h>
      #include <stdint.h>
      int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
        volatile unsigned sum = 0;
        for (unsigned i = 0; size > 0 && i < data[0]; i++) sum += data[i + 1];
        return 0;
      }`,
    "corpus/crash": "\x09abc",
  });
  const outcome = async (args: string[], input = "") =>
    (await reported(["prove", "harness.c", ...args], { cwd, input })).report;
  const fault = ["--fault-in", "LLVMFuzzerTestOneInput"];
  expect(await outcome(["--accept", "exit"], "\x03abc")).toMatchObject({ accepted: true });
  expect(await outcome(["--accept", "exit"])).toMatchObject({ accepted: true });
  expect(await outcome(fault, "\x04abc")).toMatchObject({ accepted: true });
  expect(await outcome([...fault, "--dir", "corpus", "--", "crash"])).toMatchObject({
    accepted: true,
  });
});

test("zkm.json and the options fix the same statement", async () => {
  const statement = {
    cycles: 50_000,
    fault_in: "parse",
    also_faults: "stack",
    public_arguments: ["-v", ""],
    public_files: { "/etc/a.conf": { text: "1" }, "/dev/stdin": { file: "input" } },
  };
  const cwd = tempFolder({
    "main.c": faulty,
    input: "p",
    one: "1",
    "zkm.json": JSON.stringify({ format: 1, sources: ["main.c"], statement }),
  });
  const flags = [
    ..."--cycles 50000 --fault-in parse --also-faults stack --public-arg -v --public-arg".split(
      " ",
    ),
    ...["", "--public-file", "./etc/a.conf=one", "--public-file", "/dev/stdin=input"],
  ];
  const saved = await reported(["run", "."], { cwd, input: "0" });
  const given = await reported(["run", "main.c", ...flags], { cwd, input: "0" });
  expect([saved.status, given.status]).toEqual([0, 0]);
  expect(saved.report.statement).toBe(given.report.statement);
});

test("the digest does not depend on the folder, the user, the time or debug information", async () => {
  const source =
    "#include <assert.h>\n#include <stdio.h>\nint main(void) { assert(puts(__FILE__ __DATE__ __TIME__)); }";
  const digest = async (path: string, text: string, env = {}) => {
    const args = ["run", join(tempFolder({ [path]: text }), path), "--cycles", "9000"];
    return (await reported(args, { env })).report.statement;
  };
  const plain = await digest("main.c", source);
  const elsewhere = {
    HOME: tempFolder(),
    USER: "other",
    TZ: "Asia/Tokyo",
    LANG: "C",
    TMPDIR: tempFolder(),
  };
  expect(await digest("é b/c/main.c", `\uFEFF${source.replaceAll("\n", "\r\n")}`, elsewhere)).toBe(
    plain,
  );
  expect(await digest("main.c", source.replace("{ ", "{ typedef int unused; "))).toBe(plain);
  expect(await digest("main.c", source.replace("__TIME__", '""'))).not.toBe(plain);
});

describe("--keep", () => {
  const writer = `#include <stdio.h>
    #include <sys/stat.h>
    int main(void) {
      mkdir("out", 0755);
      fputs("new", fopen("../../out/new.txt", "w"));
      fputs("er", fopen("old.txt", "a"));
      return remove("same.txt");
    }`;
  const files = { "main.c": writer, "in/old.txt": "old", "in/same.txt": "same" };
  const run = ["run", "main.c", "--accept", "exit", "--dir", "in"];
  const text = (...path: string[]) => readFileSync(join(...path), "utf8");

  test("is the only way for a run to change the disk", async () => {
    const cwd = tempFolder(files);
    expect((await zkm(run, { cwd })).status).toBe(0);
    expect([text(cwd, "in/old.txt"), existsSync(join(cwd, "in/out"))]).toEqual(["old", false]);

    expect((await zkm([...run, "--keep", "in"], { cwd })).status).toBe(0);
    expect(["old.txt", "out/new.txt", "same.txt"].map((name) => text(cwd, "in", name))).toEqual([
      "older",
      "new",
      "same",
    ]);
  });

  test("neither follows a link out nor replaces another file", async () => {
    const cwd = tempFolder({
      ...files,
      "private/note": "",
      "linked/note": "",
      "taken/old.txt": "mine",
    });
    symlinkSync("../private", join(cwd, "linked/out"));
    for (const folder of ["linked", "taken"]) {
      expect(await zkm([...run, "--keep", folder], { cwd })).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("cannot keep"),
      });
    }
    expect([existsSync(join(cwd, "private/new.txt")), text(cwd, "taken/old.txt")]).toEqual([
      false,
      "mine",
    ]);
  });
});
