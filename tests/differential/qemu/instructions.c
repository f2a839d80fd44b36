// Every arithmetic, branching, narrow and atomic instruction on awkward values, first in ordinary
// registers and then in those that the translator has to keep in memory.
#include <stdint.h>
#include <stdio.h>

static const uint32_t values[] = {0,      1,          2,          31,         32, 0x80,
                                  0x8000, 0x7fffffff, 0x80000000, 0x9e3779b9, -2, -1};
enum { COUNT = sizeof values / sizeof *values };

// Runs `code` on each pair of values in X and Y. P points to a word that holds X, and the result is
// in Z. The registers are saved and restored by hand, as the compiler may not know of them.
#define RUN(X, Y, Z, P, code)                                                             \
  do {                                                                                    \
    uint32_t digest = 0;                                                                  \
    for (int i = 0; i < COUNT * COUNT; i++) {                                             \
      uint32_t words[7] = {values[i / COUNT], values[i % COUNT]};                         \
      register uint32_t* at __asm__("a0") = words;                                        \
      __asm__ volatile(".irp X," X "\n.irp Y," Y "\n.irp Z," Z "\n.irp P," P              \
                       "\n"                                                               \
                       "sw \\X, 12(a0); sw \\Y, 16(a0); sw \\Z, 20(a0); sw \\P, 24(a0)\n" \
                       "li \\Z, 7; lw \\X, 0(a0); lw \\Y, 4(a0); mv \\P, a0\n" code       \
                       "\n"                                                               \
                       "sw \\Z, 8(a0)\n"                                                  \
                       "lw \\X, 12(a0); lw \\Y, 16(a0); lw \\Z, 20(a0); lw \\P, 24(a0)\n" \
                       ".endr\n.endr\n.endr\n.endr"                                       \
                       :                                                                  \
                       : "r"(at)                                                          \
                       : "memory");                                                       \
      digest = (digest * 33 + words[0]) * 33 + words[2];                                  \
    }                                                                                     \
    printf(" %08x", digest);                                                              \
  } while (0)

#define TRY(code)                        \
  do {                                   \
    RUN("t0", "t1", "t2", "t3", code);   \
    RUN("s9", "s10", "s9", "s11", code); \
    RUN("gp", "s11", "s11", "tp", code); \
    RUN("zero", "t1", "t2", "t3", code); \
    RUN("t0", "zero", "t0", "t3", code); \
    RUN("t0", "t1", "zero", "t3", code); \
    puts(" " code);                      \
  } while (0)

#define COMPUTE(op) TRY(#op " \\Z, \\X, \\Y")
#define CONSTANT(op, a, b, c) \
  TRY(#op " \\Z, \\X, " #a);  \
  TRY(#op " \\Z, \\X, " #b);  \
  TRY(#op " \\Z, \\X, " #c)
#define BRANCH(op) TRY(#op " \\X, \\Y, 1f; xori \\Z, \\Z, 8; 1:")
#define LOAD(op, offset) TRY(#op " \\Z, " #offset "(\\P)")
#define STORE(op, offset) TRY(#op " \\Y, " #offset "(\\P)")
#define ATOMIC(op) TRY(#op " \\Z, \\Y, (\\P)")

int main(void) {
  // clang-format off
  COMPUTE(add); COMPUTE(sub); COMPUTE(and); COMPUTE(or); COMPUTE(xor);
  COMPUTE(sll); COMPUTE(srl); COMPUTE(sra); COMPUTE(slt); COMPUTE(sltu);
  COMPUTE(mul); COMPUTE(mulh); COMPUTE(mulhu); COMPUTE(mulhsu);
  COMPUTE(div); COMPUTE(divu); COMPUTE(rem); COMPUTE(remu);
  CONSTANT(addi, 0, 2047, -2048); CONSTANT(andi, 0, 31, -2); CONSTANT(xori, 0, 1, -1);
  CONSTANT(slti, 0, 1, -1); CONSTANT(sltiu, 0, 1, -1); CONSTANT(ori, 0, 31, -256);
  CONSTANT(slli, 0, 1, 31); CONSTANT(srli, 0, 1, 31); CONSTANT(srai, 0, 1, 31);
  BRANCH(beq); BRANCH(bne); BRANCH(blt); BRANCH(bge); BRANCH(bltu); BRANCH(bgeu);
  LOAD(lb, 0); LOAD(lb, 3); LOAD(lbu, 1); LOAD(lh, 0); LOAD(lhu, 2); LOAD(lw, 4);
  STORE(sb, 1); STORE(sh, 2); STORE(sw, 0);
  ATOMIC(amoswap.w); ATOMIC(amoadd.w); ATOMIC(amoand.w); ATOMIC(amoor.w); ATOMIC(amoxor.w);
  ATOMIC(amomin.w); ATOMIC(amomax.w); ATOMIC(amominu.w); ATOMIC(amomaxu.w);
  // clang-format on
  TRY("1: lr.w zero, (\\P); sc.w \\Z, \\Y, (\\P); fence");
  TRY("lla \\P, 1f + 8; jalr zero, -8(\\P); li \\Z, 1; 1:");
  TRY("lla \\P, 1f; jalr \\P, \\P; 2: li \\Z, 1; j 3f; 1: jr \\P; 3:");
  TRY("auipc \\P, 0; jalr \\P, 16(\\P); li \\Z, 2; j 3f; jr \\P; 3:");
}
