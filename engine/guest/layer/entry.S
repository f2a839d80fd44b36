#include "zkm_instructions.h"

#define HALT(reason) .insn u ZK_OPCODE, zero, (reason) << 4 | ZK_OP_HALT
#define FUNCTION(name) .globl name; .type name, @function; name:
#define END(name) .size name, . - name

  .section .text.entry, "ax"

// Where every ecall arrives, at the layer's first address. sp is in the layer's own stack, at the
// program's ra and sp. Linux changes a0 alone, and the layer is compiled to leave t2 to t6 untouched.
FUNCTION(system_call)
  addi sp, sp, -48
  .set offset, 0
  .irp register, ra, t0, t1, a1, a2, a3, a4, a5, a6, a7
  sw \register, offset(sp)
  .set offset, offset + 4
  .endr
  lw a6, 48 + 4(sp)
  jal dispatch
  .set offset, 0
  .irp register, ra, t0, t1, a1, a2, a3, a4, a5, a6, a7
  lw \register, offset(sp)
  .set offset, offset + 4
  .endr
  addi sp, sp, 48
  ret
END(system_call)

// The image's two exit points.
FUNCTION(halt_with_status)
  bnez a0, 1f
  HALT(ZK_HALT_EXIT_SUCCESS)
1:
  HALT(ZK_HALT_EXIT_FAILURE)
END(halt_with_status)
