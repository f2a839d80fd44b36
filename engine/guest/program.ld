/* All data lies together after the code, with no padding to pages: every word of it costs. */
SECTIONS {
  . = 0x10000 + SIZEOF_HEADERS;
  .text : { KEEP(*(.text.zk_memfault)) *(.text .text.*) }
  . = ALIGN(0x1000) + 0x1000; /* A gap, so that running off the start of the data faults. */
  .rodata : { *(.rodata .rodata.* .srodata .srodata.*) }
  .init_array : { KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) .init_array)) }
  .fini_array : { KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.*) .fini_array)) }
  .tdata : { *(.tdata .tdata.*) }
  .tbss : { *(.tbss .tbss.*) }
  .data : { *(.data .data.* .sdata .sdata.*) }
  .bss : { *(.sbss .sbss.* .bss .bss.* COMMON) }
  /DISCARD/ : { *(.eh_frame) }
}
