#include "platform/path.h"

#include <string.h>

const char *path_name(const char *path) {
    for (const char *separator; (separator = strpbrk(path, PATH_SEPARATORS));) {
        path = separator + 1;
    }
    return path;
}

Span path_folder(const char *path) {
    return (Span){path, (size_t)(path_name(path) - path)};
}

Span path_stem(const char *path) {
    const size_t name_start = path_folder(path).size;
    Span stem = span_of(path);
    span_drop_suffix(&stem, ".gz");
    for (size_t end = stem.size; end > name_start + 1; end--) {
        if (path[end - 1] == '.') {
            return span_head(stem, end - 1);
        }
    }
    return stem;
}

void path_join(const char *folder, const char *name, Buffer *path) {
    if (!path_is_absolute(name)) {
        buffer_printf(path, "%s%.*s", folder, *path_name(folder) ? 1 : 0, PATH_SEPARATORS);
    }
    buffer_add_text(path, name);
}
