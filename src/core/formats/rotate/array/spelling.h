/* Spelling a new value the way that a literal is spelt. */
#pragma once

#include "core/base/buffer.h"
#include "core/formats/rotate/array/value_list.h"

/* What one literal cannot show by itself, as 0x00 cannot show the case of its digits. */
typedef struct Spelling {
    bool has_capitals;
    size_t hexadecimal_digits; /* the fewest that any has */
    size_t binary_digits;
} Spelling;

Spelling spelling_of(ValueList list);
void spell_like(Token model, const Spelling *spelling, uint64_t value, Buffer *out);
