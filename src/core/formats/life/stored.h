/* The text that a pattern is kept in between runs. See docs/stored-formats.md. */
#pragma once

#include "core/formats/life/pattern.h"

PatternDocument *stored_pattern_read(Span text, RuleCache *cache, const Host *host, Error *error);
bool stored_pattern_write(const PatternDocument *document, size_t size_limit, const Host *host, Buffer *out,
                          Error *error);
