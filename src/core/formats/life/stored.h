/* The text that a pattern is kept in between runs.
 *
 *     Gridplay Life 1
 *     format matrix          the format it came in
 *     matrix 3 4 rows        a matrix's width and height, and `rows` or `line`
 *     work own               or `starter`: nothing but the pattern that Gridplay offered
 *     [M2] ...               a macrocell for each state that it was given, oldest first,
 *     [M2] ...               and one for the present, with the name and the comments
 *     end */
#pragma once

#include "core/formats/life/pattern.h"

PatternDocument *stored_pattern_read(Span text, const Host *host, Error *error);
bool stored_pattern_write(const PatternDocument *document, size_t size_limit, const Host *host, Buffer *out,
                          Error *error);
