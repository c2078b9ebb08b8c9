#include "app/mode.h"

extern const Mode LIFE_MODE;
extern const Mode ROTATE_MODE;

const Mode *const MODES[] = {
    &LIFE_MODE,
    &ROTATE_MODE,
    NULL,
};
