// Small projects, as the files of a folder.

const manifest = (source: string, witnesses: object[] = []) =>
  JSON.stringify({ format: 1, sources: [source], witnesses }, null, 2);

export const zkasmProject = (source: string, witnesses?: object[]) => ({
  "zkm.json": manifest("main.zkasm", witnesses),
  "main.zkasm": source,
});

export const cProject = (source: string, witnesses?: object[]) => ({
  "zkm.json": manifest("main.c", witnesses),
  "main.c": source,
});

export const product = zkasmProject(
  `INPUT r1
INPUT r2
MUL r3 r1 r2
SUB r4 r3 15
BNZ r4 wrong
QED
wrong: HALT
`,
  [
    { name: "right", tape: [3, 5] },
    { name: "wrong", tape: [3, 7] },
  ],
);

export const square = cProject(
  `#include <stdio.h>
#include <zkm.h>

int main(void) {
  int root = getchar() - '0';
  puts("checking");
  if (root * root != 49) return 3;
  zk_reveal("square", 6);
  zk_qed();
}
`,
  [
    { name: "right", stdin: { text: "7" } },
    { name: "wrong", stdin: { text: "8" } },
  ],
);

/** Long enough to prove that a test can act while the parties are at work. */
export const longCount = zkasmProject(`MOV r1 1000000
again: SUB r1 r1 1
BNZ r1 again
QED
`);
