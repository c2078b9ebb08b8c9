/* The formats' names, extensions and families. */
#pragma once

#include "core/base/error.h"
#include "core/base/file_format.h"

/* Its content is left as bytes, and never decoded as text. */
bool format_is_binary(Format format);
/* PNG, JPEG, BMP or GIF. */
bool format_is_picture(Format format);
bool format_is_mines(Format format);
bool format_is_life_pattern(Format format);

/* Fails, saying what was found. `expected` is a phrase such as "a figure". `found` is not FORMAT_TEXT. */
bool format_refuse(Format found, MessageId expected, Error *error);

/* As `--to` spells it. */
const char *format_name(Format format);
/* With its dot. */
const char *format_extension(Format format);

/* Searches `choices` in order. The path's case and a final `.gz` are ignored. */
bool format_from_path(const char *path, const Format choices[], size_t count, Format *format);
