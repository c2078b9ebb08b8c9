/* Turns and symmetries, in words and as formulas. */
#pragma once

#include "core/grid/symmetry.h"
#include "core/rotate/turn_log.h"

/* In lower case, such as "turn right". */
MessageId turn_phrase(Orientation orientation);
/* Where (i, j) lands, for m rows of n cells, or n rows if the figure is `square`. */
const char *turn_formula(Orientation orientation, bool square);
/* Such as "flip left-right, then two turns right = flip top-bottom". */
Message turn_log_describe(const TurnLog *log);
MessageId symmetry_sentence(Symmetry symmetry);
