/* Mine fields as the hints exercise writes them: `ROWS COLUMNS`, then rows of `*` and `.`, until `0 0`. */
#pragma once

#include "core/base/host.h"
#include "core/grid/bit_grid.h"

enum { MINE_FIELD_MAX_SIDE = 8192 };

bool mine_fields_detect(Span text);

/* Reads the next field into a new `layout`. After the last one it succeeds with an empty layout, 0 by 0. */
bool mine_fields_next(LineScanner *lines, BitGrid *layout, Error *error);
/* Fills a clear `layout` from as many rows as it has. */
bool mine_field_read_rows(LineScanner *lines, BitGrid *layout, Error *error);

/* With its line of sizes. */
void mine_field_write(const BitGrid *layout, Buffer *out);
void mine_field_write_rows(const BitGrid *layout, Buffer *out);
/* The `0 0` that follows the last field. */
void mine_fields_write_end(Buffer *out);

/* The exercise's answer for every field in `text`. `edited`, unless NULL, replaces the one at `index`. */
bool mine_fields_answer(Span text, size_t index, const BitGrid *edited, const Host *host, Buffer *out,
                        Error *error);
/* The part of an answer that belongs to field `number`, from 1. */
void mine_field_write_answer(const BitGrid *layout, int64_t number, Buffer *out);
