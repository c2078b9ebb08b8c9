#include "app/mode.h"
#include "app/rotate/mode.h"

const Mode *const MODES[] = {
    &ROTATE_MODE,
    NULL,
};
