#include "platform/path.h"

const char PATH_SEPARATORS[] = "\\/";

bool path_is_absolute(const char *path) {
    return path[0] == '\\' || path[0] == '/' || (path[0] && path[1] == ':');
}
