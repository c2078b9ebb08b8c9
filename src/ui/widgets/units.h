/* Dates and sizes in the user's language, good until the next pass. */
#pragma once

#include "ui/ui.h"

/* Of a `system_time`. */
const char *say_date(Ui *ui, int64_t microseconds);
const char *say_bytes(Ui *ui, int64_t count);
