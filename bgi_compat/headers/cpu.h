/* The processor: its registers, and what inline assembler is turned into. The translator includes this itself. */
#ifndef __CPU_H
#define __CPU_H

extern struct __registers {
    unsigned ax, bx, cx, dx, si, di, bp, sp, es, cs, ss, ds, flags;
    unsigned char al, ah, bl, bh, cl, ch, dl, dh;
    unsigned char carry, parity, zero, sign, direction, overflow;
} cpu;

#define _AX cpu.ax
#define _BX cpu.bx
#define _CX cpu.cx
#define _DX cpu.dx
#define _SI cpu.si
#define _DI cpu.di
#define _BP cpu.bp
#define _SP cpu.sp
#define _ES cpu.es
#define _CS cpu.cs
#define _SS cpu.ss
#define _DS cpu.ds
#define _FLAGS cpu.flags
#define _AL cpu.al
#define _AH cpu.ah
#define _BL cpu.bl
#define _BH cpu.bh
#define _CL cpu.cl
#define _CH cpu.ch
#define _DL cpu.dl
#define _DH cpu.dh

/* A size counts bytes. */
unsigned asm_peek(unsigned segment, unsigned offset, int size);
void asm_poke(unsigned segment, unsigned offset, int size, unsigned value);
unsigned asm_load(const void *variable, unsigned offset, int size);
void asm_store(void *variable, unsigned offset, int size, unsigned value);
void *asm_frame(int offset); /* the translator puts the address of a parameter in its place */
unsigned asm_segment(const void *variable);
unsigned asm_offset(const void *variable);
unsigned asm_compute(const char *instruction, int size, unsigned left, unsigned right);
void asm_accumulate(const char *instruction, int size, unsigned operand);
void asm_string(const char *prefix, const char *instruction, int size);
void asm_push(unsigned value);
unsigned asm_pop(void);
void asm_pushf(void);
void asm_popf(void);
void asm_int(int number);
void asm_call(unsigned long handler);
void asm_cli(void);
void asm_sti(void);
void asm_hlt(void);
unsigned asm_in(unsigned port, int size);
void asm_out(unsigned port, int size, unsigned value);

#endif
