/* gzip, in memory. */
#pragma once

#include "core/base/host.h"

bool gzip_detect(Span bytes);
/* Appends every member. Fails on a cut or damaged stream, and once the result passes `limit` bytes. */
bool gzip_expand(Span packed, size_t limit, const Host *host, Buffer *bytes, Error *error);
bool gzip_compress(Span bytes, Buffer *packed, Error *error);
