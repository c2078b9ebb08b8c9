/* How `census` and `search` print the kinds of object. */
#pragma once

#include "core/life/analysis/census/tally.h"

/* As in {"xs4_33": 8, "xq4_153": 6}. */
void life_kinds_write_json(const ObjectKind kinds[], size_t count, Buffer *out);
/* The end of a table's line: its name, and then its code. */
void life_kind_write_name(const ObjectKind *kind, Buffer *out);
