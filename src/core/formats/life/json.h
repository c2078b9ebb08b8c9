/* What a JSON object says beside the rows that it holds. */
#pragma once

#include "core/formats/life/reader.h"

/* Takes the members `title` or `name`, `author` and `rule`, where the text is an object that has them. */
bool json_read_notes(PatternReader *reader, Span text, Error *error);
