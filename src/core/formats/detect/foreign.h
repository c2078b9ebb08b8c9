/* Files that Gridplay cannot read, named for what they are. */
#pragma once

#include "core/base/error.h"
#include "core/formats/format.h"

/* Looks at a file's bytes before any decoding, and fails if it knows their signature. */
bool foreign_check_signature(Span bytes, Error *error);
/* Fails if what was decoded as text is binary data. */
bool foreign_check_text(Span text, Format detected, Error *error);

/* FORMAT_PAGE for a program or a web page, else FORMAT_TEXT. */
Format page_detect(Span text);
