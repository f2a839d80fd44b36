import { createHash } from "node:crypto";

/** Choices that depend on the seed alone. */
export class Dice {
  readonly #seed: number;
  #throws = 0;

  constructor(seed: number) {
    this.#seed = seed;
  }

  bits(count: number): bigint {
    const digest = createHash("sha256")
      .update(`${this.#seed} ${this.#throws++}`)
      .digest();
    return BigInt.asUintN(count, digest.readBigUInt64LE());
  }

  below(limit: number): number {
    return Number(this.bits(32)) % limit;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }

  /** Makes one of the choices, and only that one. */
  oneOf(...choices: (() => string)[]): string {
    return this.pick(choices)();
  }

  /** An unsigned number, often within one of a power of two or of its negative. */
  edgy(width: number): bigint {
    if (this.below(2)) return this.bits(width);
    const exponent = this.below(2) ? this.below(width) : this.pick([0, 7, 15, 31, width - 1]);
    const near = (1n << BigInt(exponent)) + BigInt(this.below(3) - 1);
    return BigInt.asUintN(width, this.below(2) ? near : -near);
  }
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
