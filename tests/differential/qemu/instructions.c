// Every arithmetic, branching, narrow and atomic instruction on awkward values, first in ordinary
// registers and then in those that the translator has to keep in memory.
#include <stdint.h>
#include <stdio.h>

static const uint32_t values[] = {0,      1,          2,          31,         32, 0x80,
                                  0x8000, 0x7fffffff, 0x80000000, 0x9e3779b9, -2, -1};
enum { COUNT = sizeof values / sizeof *values };

// Runs `code` on each pair of values in X and Y. P points to a word that holds X, and the result is
// in Z. The registers are saved and restored by hand, as the compiler may not know of them.
// clang-format off
#define RUN(X, Y, Z, P, code, ...)                                                    \
  do {                                                                                \
    uint32_t digest = 0;                                                              \
    for (int i = 0; i < COUNT * COUNT; i++) {                                         \
      uint32_t words[7] = {values[i / COUNT], values[i % COUNT]};                     \
      register uint32_t* at __asm__("a0") = words;                                    \
      __asm__ volatile(TEXT(sw X, 12(a0); sw Y, 16(a0); sw Z, 20(a0); sw P, 24(a0);   \
                            li Z, 7; lw X, 0(a0); lw Y, 4(a0); mv P, a0;              \
                            code(X, Y, Z, P, __VA_ARGS__);                            \
                            sw Z, 8(a0);                                              \
                            lw X, 12(a0); lw Y, 16(a0); lw Z, 20(a0); lw P, 24(a0))   \
                       : : "r"(at) : "memory");                                       \
      digest = (digest * 33 + words[0]) * 33 + words[2];                              \
    }                                                                                 \
    printf(" %08x", digest);                                                          \
  } while (0)

#define TEXT(...) QUOTED(__VA_ARGS__)
#define QUOTED(...) #__VA_ARGS__

#define TRY(...)                          \
  do {                                    \
    RUN(t0, t1, t2, t3, __VA_ARGS__);     \
    RUN(s9, s10, s9, s11, __VA_ARGS__);   \
    RUN(gp, s11, s11, tp, __VA_ARGS__);   \
    RUN(zero, t1, t2, t3, __VA_ARGS__);   \
    RUN(t0, zero, t0, t3, __VA_ARGS__);   \
    RUN(t0, t1, zero, t3, __VA_ARGS__);   \
    puts(" " #__VA_ARGS__);               \
  } while (0)

#define ON_REGISTERS(X, Y, Z, P, op) op Z, X, Y
#define ON_CONSTANT(X, Y, Z, P, op, constant) op Z, X, constant
#define SKIPPING(X, Y, Z, P, op) op X, Y, 1f; xori Z, Z, 8; 1:
#define LOADING(X, Y, Z, P, op, offset) op Z, offset(P)
#define STORING(X, Y, Z, P, op, offset) op Y, offset(P)
#define UPDATING(X, Y, Z, P, op) op Z, Y, (P)
#define RESERVED(X, Y, Z, P, ...) lr.w zero, (P); sc.w Z, Y, (P); fence
#define RESERVED_ELSEWHERE(X, Y, Z, P, ...) lr.w zero, (sp); sc.w Z, Y, (P)
#define RESERVED_ONCE(X, Y, Z, P, ...) lr.w zero, (P); sc.w zero, X, (P); sc.w Z, Y, (P)
#define JUMP_WITH_OFFSET(X, Y, Z, P, ...) lla P, 1f + 8; jalr zero, -8(P); li Z, 1; 1:
#define CALL_THROUGH_LINK(X, Y, Z, P, ...) lla P, 1f; jalr P, P; 2: li Z, 1; j 3f; 1: jr P; 3:
#define FAR_CALL(X, Y, Z, P, ...) auipc P, 0; jalr P, 16(P); li Z, 2; j 3f; jr P; 3:

#define COMPUTE(op) TRY(ON_REGISTERS, op)
#define CONSTANT(op, a, b, c) TRY(ON_CONSTANT, op, a); TRY(ON_CONSTANT, op, b); TRY(ON_CONSTANT, op, c)
#define BRANCH(op) TRY(SKIPPING, op)
#define LOAD(op, offset) TRY(LOADING, op, offset)
#define STORE(op, offset) TRY(STORING, op, offset)
#define ATOMIC(op) TRY(UPDATING, op)

int main(void) {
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
  TRY(RESERVED); TRY(RESERVED_ELSEWHERE); TRY(RESERVED_ONCE);
  TRY(JUMP_WITH_OFFSET); TRY(CALL_THROUGH_LINK); TRY(FAR_CALL);
}
