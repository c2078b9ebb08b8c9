#include "cli/life/kinds.h"

#include "core/life/analysis/census/census_text.h"

enum { NAME_WIDTH = 30 };

void life_kinds_write_json(const ObjectKind kinds[], size_t count, Buffer *out) {
    buffer_add_byte(out, '{');
    for (size_t i = 0; i < count; i++) {
        buffer_printf(out, "%s\"%s\": %lld", i > 0 ? ", " : "", kinds[i].code, (long long)kinds[i].count);
    }
    buffer_add_byte(out, '}');
}

void life_kind_write_name(const ObjectKind *kind, Buffer *out) {
    const size_t start = out->size;
    object_kind_format(kind, 1, NULL, out);
    buffer_add_repeated(out, ' ', NAME_WIDTH - MIN(out->size - start, NAME_WIDTH));
    buffer_printf(out, "  %s\n", kind->code);
}
