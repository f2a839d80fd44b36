/* The translator moves the layer to the end of any program's code. So it is code alone, and never
   takes a function's address. */
ENTRY(start)
SECTIONS {
  . = 0x10000;
  .text : { KEEP(*(.text.entry)) *(.text .text.*) }
  .data : { *(.rodata* .srodata* .data* .sdata* .bss* .sbss*) }
}
ASSERT(SIZEOF(.data) == 0, "the system-call layer may have no data: use struct state")
