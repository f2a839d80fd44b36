// Random RV32IMA on all 32 registers, as a C program that prints them and its memory afterwards.
import { Dice, times } from "./dice.ts";

const words = (text: string) => text.split(" ");
const computing = words(
  "add sub sll slt sltu xor srl sra or and mul mulh mulhsu mulhu div divu rem remu",
);
const withConstant = words("addi slti sltiu xori ori andi");
const shifts = words("slli srli srai");
const branches = words("beq bne blt bge bltu bgeu");
const atomics = words("add swap xor or and min max minu maxu");
const accesses = Object.entries({ lb: 1, lbu: 1, sb: 1, lh: 2, lhu: 2, sh: 2, lw: 4, sw: 4 });
const memoryWords = 16;
const blockCount = 60;

export function randomInstructions(seed: number): string {
  const dice = new Dice(seed);
  // Addresses differ between builds, so one register holds that of `cells` and no value keeps one.
  const base = `x${1 + dice.below(31)}`;
  const registers = times(32, (n) => `x${n}`).filter((name) => name !== base);
  const any = () => (dice.below(8) ? dice.pick(registers) : "x0");
  const constant = () => BigInt.asIntN(12, dice.edgy(12));
  const load = (register: string) => `li ${register}, ${dice.edgy(32)}`;

  // Lends a register that is not x0, and leaves a number in it.
  const borrowing = (use: (register: string, other: string) => string) => {
    const register = dice.pick(registers.slice(1));
    const other = dice.pick(registers.filter((name) => name !== register));
    return `${use(register, other)}; ${load(register)}`;
  };
  const atWord = (register: string) => `addi ${register}, ${base}, ${4 * dice.below(memoryWords)}`;

  const plain = () => `${dice.pick(computing)} ${any()}, ${any()}, ${any()}`;
  const instruction = (): string =>
    dice.oneOf(
      ...times(5, () => plain),
      () => load(any()),
      () =>
        `${dice.pick(withConstant)} ${any()}, ${any()}, ${dice.pick([0, 1, constant(), constant()])}`,
      () => `${dice.pick(shifts)} ${any()}, ${any()}, ${dice.pick([0, 31, dice.below(32)])}`,
      ...times(2, () => () => {
        const [name, size] = dice.pick(accesses);
        return `${name} ${any()}, ${size * dice.below((4 * memoryWords) / size)}(${base})`;
      }),
      () => `${dice.pick(branches)} ${any()}, ${any()}, 1f; ${plain()}; 1:`,
      () =>
        borrowing(
          (at, value) => `${atWord(at)}; amo${dice.pick(atomics)}.w ${any()}, ${value}, (${at})`,
        ),
      () =>
        borrowing((at, value) => {
          const reserve = dice.pick(["fence", `lr.w x0, (${base})`, `lr.w ${value}, (${at})`]);
          return `${atWord(at)}; ${reserve}; sc.w ${any()}, ${value}, (${at})`;
        }),
      () =>
        borrowing((target, link) => {
          const offset = constant();
          const jump = dice.pick([
            `jal ${link}, 2f`,
            `la ${target}, 2f - (${offset}); jalr ${link}, ${offset}(${target})`,
            `auipc ${link}, ${dice.bits(20)}`,
          ]);
          return `${jump}; 1: nop; 2: la ${target}, 1b; sub ${link}, ${link}, ${target}`;
        }),
    );

  const cell = (area: number, n: number) => `${4 * (memoryWords + 32 * area + n)}(${base})`;
  const each = (name: string, area: number) =>
    registers.map((r, n) => `${name} ${r}, ${cell(area, n)}`);
  const block = (n: number) => [
    `block${n}: mv t0, ${base}; sw t0, ${4 * (memoryWords + 64)}(a0); mv ${base}, a0`,
    ...each("sw", 1),
    ...registers.map(load),
    ...times(40, instruction),
    ...each("sw", 0),
    ...each("lw", 1),
    `lw ${base}, ${cell(2, 0)}; ret`,
  ];
  const code = [".pushsection .text", ...times(blockCount, block).flat(), ".popsection"];
  return `#include <stdio.h>
asm(${code.map((line) => `"${line}\\n"`).join("\n")});
typedef void Block(unsigned *cells);
Block ${times(blockCount, (n) => `block${n}`)};
Block *blocks[] = {${times(blockCount, (n) => `block${n}`)}};
unsigned cells[${memoryWords + 65}];
int main(void) {
  for (int block = 0; block < ${blockCount}; ++block) {
    blocks[block](cells);
    for (int i = 0; i < ${memoryWords + registers.length}; ++i) printf("%x ", cells[i]);
    puts("");
  }
}
`;
}
