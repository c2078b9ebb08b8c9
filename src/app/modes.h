#pragma once

#include "app/documents/mode.h"

/* Ends with NULL. The first is shown at the first start. */
extern const Mode *const MODES[];
