// Random C with one right output: expressions have no side effects, operations are those of
// prelude.h, and every loop and chain of calls is bounded.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Dice, times } from "./dice.ts";

const integers = [8, 16, 32, 64].flatMap((width) => [`int${width}_t`, `uint${width}_t`]);
const reals = ["float", "double"];
const parameters = ["int8_t", "uint64_t", "uint16_t", "int32_t", "int64_t", "uint32_t", "int16_t"];
const functionCount = 6;
const fieldCount = 6;
const arrayLength = 8;

class Writer {
  readonly #dice: Dice;
  #labels = 0;

  constructor(seed: number) {
    this.#dice = new Dice(seed);
  }

  #constant = () => `0x${this.#dice.edgy(this.#dice.pick([8, 32, 64])).toString(16)}u`;

  #variable(): string {
    const dice = this.#dice;
    const local = () => `v${dice.below(parameters.length)}`;
    return dice.oneOf(
      local,
      local,
      () => `array_${dice.pick(integers)}[(uint32_t)${local()} % ${arrayLength}]`,
      () => `${dice.pick(["fields", "packed"])}.f${dice.below(fieldCount)}`,
    );
  }

  #real(depth: number): string {
    const dice = this.#dice;
    const type = dice.pick(reals);
    if (depth <= 0) return dice.below(2) ? `real_${type}` : `(${type})${this.#variable()}`;
    const operation = dice.pick(["add", "sub", "mul", "div"]);
    return `${operation}_${type}(${this.#real(depth - 1)}, ${this.#real(depth - 1)})`;
  }

  #integer(depth = 2): string {
    const dice = this.#dice;
    if (depth <= 0) return dice.below(4) ? this.#variable() : this.#constant();
    const type = dice.pick(integers);
    const operand = () => `(${type})${this.#integer(depth - 1 - dice.below(2))}`;
    const comparison = () => dice.pick(["<", "<=", ">", ">=", "==", "!="]);
    const arithmetic = () =>
      `${dice.pick(["add", "sub", "mul", "div", "rem", "shl", "shr"])}_${type}(${operand()}, ${operand()})`;
    return dice.oneOf(
      ...times(6, () => arithmetic),
      () => `(${operand()} ${dice.pick(["&", "|", "^"])} ~${operand()})`,
      () => `(${operand()} ${dice.pick([comparison(), "&&", "||"])} ${operand()})`,
      () => `(${operand()} ${comparison()} ${operand()} ? ${operand()} : ${operand()})`,
      () => `__builtin_${dice.pick(["popcountll", "bswap32", "clz", "ctzll"])}(${operand()} | 64)`,
      () => `(${this.#real(0)} ${comparison()} ${this.#real(1)})`,
      () => `whole(${this.#real(1)})`,
    );
  }

  #call(callable: number): string {
    const dice = this.#dice;
    const callee = dice.below(2)
      ? `f${dice.below(callable)}`
      : `functions[(uint32_t)${this.#variable()} % ${callable}]`;
    const call = dice.below(3)
      ? `${callee}(${parameters.map(() => this.#integer(1)).join(", ")})`
      : `call_and_catch(${callee}, ${this.#integer()})`;
    return `{ int64_t result = ${call}; mix(result); ${this.#variable()} = result; }`;
  }

  #atomic(): string {
    const dice = this.#dice;
    const target = `&shared_${dice.pick(integers.slice(0, 6))}`;
    const operation = dice.pick(["add", "sub", "and", "or", "xor", "min", "max", "nand"]);
    return dice.oneOf(
      () => `mix(__atomic_fetch_${operation}(${target}, ${this.#integer()}, __ATOMIC_SEQ_CST));`,
      () => `mix(__atomic_exchange_n(${target}, ${this.#integer()}, __ATOMIC_ACQ_REL));`,
      () =>
        `mix(__sync_val_compare_and_swap(${target}, *${target} ^ (${this.#integer(1)} & 1), ${this.#integer(1)}));`,
    );
  }

  #simple(callable: number): string {
    const dice = this.#dice;
    const assignment = () =>
      `{ uint64_t value = ${this.#integer(3)}; mix(value); ${this.#variable()} ${dice.pick(["=", "^="])} value; }`;
    const kinds = times(dice.below(10), () => dice.pick(["i", "l", "d"]));
    const value = (kind: string) =>
      kind === "d" ? this.#real(1) : `(${kind === "i" ? "int" : "uint64_t"})${this.#integer(1)}`;
    const array = () => `array_${dice.pick(integers)}`;
    return dice.oneOf(
      ...times(4, () => assignment),
      ...times(callable && 2, () => () => this.#call(callable)),
      () => `mix_real(real_${dice.pick(reals)} = ${this.#real(2)});`,
      () => `mix_all(${[`"${kinds.join("")}"`, ...kinds.map(value)].join(", ")});`,
      () => this.#atomic(),
      () =>
        `memmove((char *)${array()} + ${dice.below(4)}, (char *)${array()} + ${dice.below(4)}, (uint32_t)${this.#variable()} % 5);`,
      () => `if (catcher && (checksum >> 40) % 4 == 0) longjmp(*catcher, 1);`,
    );
  }

  #statement(callable: number, depth: number): string {
    const dice = this.#dice;
    if (depth === 0 || dice.below(2)) return this.#simple(callable);
    const block = () =>
      `{\n${times(1 + dice.below(2), () => this.#statement(callable, depth - 1)).join("\n")}\n}`;
    const selector = (count: number) =>
      `((uint32_t)${this.#integer(1)} ^ checksum >> 33) % ${count}`;
    const i = `i${depth}`;
    return dice.oneOf(
      () => `if (${this.#integer()}) ${block()} else ${block()}`,
      () =>
        `for (int ${i} = 0; ${i} < ${2 + dice.below(9)}; ++${i}) { v${dice.below(parameters.length)} ^= ${i}; ${block()} if (${selector(8)} == 0) break; }`,
      () =>
        `switch (${selector(8)}) {\n${times(6, (n) => `case ${n}: ${this.#simple(callable)} ${dice.below(3) ? "break;" : ""}`).join("\n")}\ndefault: ${block()} }`,
      () => {
        const labels = times(3, () => `label${this.#labels++}`);
        return `{ static void *const places[] = {&&${labels.join(", &&")}}; goto *places[${selector(3)}];\n${labels.map((label) => `${label}: ${this.#simple(callable)}`).join("\n")} }`;
      },
    );
  }

  #function(index: number): string {
    return `static int64_t f${index}(${parameters.map((type, n) => `${type} v${n}`).join(", ")}) {
if (fuel-- <= 0) return v1;
${times(6, () => this.#statement(index, 2)).join("\n")}
return ${this.#integer()};
}`;
  }

  #fields(name: string, attribute: string): string {
    const field = (n: number) => {
      const type = this.#dice.pick(integers);
      const width = 1 + this.#dice.below(Number(type.replace(/\D/g, "")));
      return `${type} f${n}${this.#dice.below(4) ? ` : ${width}` : ""};`;
    };
    return `static struct ${attribute} { ${times(fieldCount, field).join(" ")} } ${name} = {${times(fieldCount, this.#constant)}};`;
  }

  program(): string {
    const names = times(functionCount, (n) => `f${n}`);
    return [
      readFileSync(join(import.meta.dirname, "prelude.h"), "utf8"),
      '#pragma clang diagnostic ignored "-Weverything"',
      ...integers.map(
        (type) =>
          `static ${type} shared_${type}, array_${type}[] = {${times(arrayLength, this.#constant)}};`,
      ),
      ...reals.map((type) => `static ${type} real_${type} = ${this.#constant()} / 7.0;`),
      this.#fields("fields", ""),
      this.#fields("packed", "__attribute__((packed))"),
      `static Function ${names};`,
      `static Function *functions[] = {${names}};`,
      ...times(functionCount, (n) => this.#function(n)),
      `int main(void) {
  for (int round = 0; round < ${4 * functionCount}; ++round) {
    fuel = 10;
    mix(call_and_catch(functions[round % ${functionCount}], checksum ^ ${this.#constant()}));
    printf("%016llx\\n", checksum);
  }
  return checksum >> 56;
}\n`,
    ].join("\n");
  }
}

export const randomC = (seed: number) => new Writer(seed).program();
