/* The characters that people draw two-state cells with. */
#pragma once

#include "core/base/utf8.h"

bool mark_is_live(Codepoint mark);
/* What is usually drawn on this background; or 0, if it is no background. */
Codepoint mark_usual_on(Codepoint background);
/* Of two backgrounds in one drawing, the fainter is the background and the other is drawn on it. */
bool mark_is_fainter(Codepoint background, Codepoint other);
