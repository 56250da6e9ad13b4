/* Functions that take any number of arguments. The translator gives these three calls their meaning. */
#ifndef __STDARG_H
#define __STDARG_H

typedef void *va_list;

void *__va_start(void);
void *__va_arg(va_list);
void va_end(va_list);

#define va_start(list, last) ((list) = __va_start())
#define va_arg(list, type) (*(__typeof__(type) *)__va_arg(list))

#endif
