/* Reading a figure, for the commands that take one in any format. */
#pragma once

#include "cli/command.h"
#include "io/figure_file.h"

/* clang-format off */
#define ROTATE_INPUT_OPTIONS                                                               \
    {"from", 0, "FORMAT", "read it as this format, whatever it looks like"},               \
    {"size", 0, "WxH", "a byte array's size, unless a comment or #define gives it"},       \
    {"packing", 0, "P", "a byte array's packing: rows-msb, rows-lsb, pages-lsb or pages-msb"}, \
    {"array", 0, "NAME", "which of several byte arrays (default: the first that fits)"},   \
    {"threshold", 0, "N", "in a PNG, greys below N are set (1 to 255, default 128)"}
/* clang-format on */

bool rotate_read_figure(CliCall *call, FigureFile *file, Error *error);
