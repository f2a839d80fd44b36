/* How C asks for what RISC-V lacks. Each request is a U-type instruction in the custom-0 opcode,
   whose immediate holds an operation in its low four bits and an operand above them. */
#pragma once

#define ZK_OPCODE 0x0b

#define ZK_OP_HALT 0 /* The operand is a ZK_HALT_ reason. */
#define ZK_OP_QED 1
#define ZK_OP_INPUT 2
#define ZK_OP_ORACLE 3          /* The operand is a ZK_ORACLE_ number. */
#define ZK_OP_STATEMENT_BLOCK 4 /* Gives its address. */
#define ZK_OP_REVEAL_BLOCK 5    /* Gives its address. The operand is its capacity in words. */

#define ZK_ORACLE_SYSTEM 1
#define ZK_ORACLE_ADVISE 2
#define ZK_ORACLE_HINT 3
#define ZK_ORACLE_MARK 7

#define ZK_HALT_CALLED 0
#define ZK_HALT_ZK_ASSERT 1
#define ZK_HALT_REVEAL_FULL 2
#define ZK_HALT_EXIT_SUCCESS 3
#define ZK_HALT_EXIT_FAILURE 4
#define ZK_HALT_ABORT 5
#define ZK_HALT_ASSERT 6
#define ZK_HALT_SIGNAL 7
#define ZK_HALT_BAD_ANSWER 8
#define ZK_HALT_LONG_ARGUMENTS 9
#define ZK_HALT_NO_MEMORY 10
#define ZK_HALT_UNSUPPORTED 11

/* As in 32-bit Linux. Just below, the system-call layer has its state and then a stack of its own,
   so that a call works whatever the program has done to sp. */
#define ZK_STACK_TOP 0xc0000000
#define ZK_LAYER_STATE_BYTES 64
#define ZK_LAYER_STACK_TOP (ZK_STACK_TOP - ZK_LAYER_STATE_BYTES)
#define ZK_PROGRAM_STACK_TOP (ZK_LAYER_STACK_TOP - 576)

#define ZK_REQUEST(operation, operand) "i"(ZK_OPCODE), "i"((operand) << 4 | (operation))

/* Does an operation that has no result, with any further inputs in the syntax of asm. */
#define ZK_DO(operation, ...) ZK_DO_WITH(operation, __VA_ARGS__, "i"(0))
#define ZK_DO_WITH(operation, operand, ...)                      \
  __asm__ volatile(".insn u %0, zero, %1"                        \
                   :                                             \
                   : ZK_REQUEST(operation, operand), __VA_ARGS__ \
                   : "memory")

#define ZK_GET(result, operation, operand) \
  __asm__ volatile(".insn u %1, %0, %2" : "=r"(result) : ZK_REQUEST(operation, operand))

#define ZK_HALT(reason)        \
  do {                         \
    ZK_DO(ZK_OP_HALT, reason); \
    __builtin_unreachable();   \
  } while (0)
