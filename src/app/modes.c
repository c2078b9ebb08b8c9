#include "app/mode.h"

const Mode *const MODES[] = {
    NULL,
};
