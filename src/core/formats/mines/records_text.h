/* The records as versioned text, a line for each board. docs/stored-formats.md describes it. */
#pragma once

#include "core/mines/game/records.h"

bool mine_records_read(Span text, MineRecords *records, Error *error);
void mine_records_write(const MineRecords *records, Buffer *out);
