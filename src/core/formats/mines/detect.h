/* Tells Minesweeper's formats by content. Both answer FORMAT_TEXT for anything else. */
#pragma once

#include "core/formats/format.h"

Format mine_detect_binary(Span bytes);
Format mine_detect_text(Span text);
