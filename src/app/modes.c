#include "app/modes.h"

extern const Mode MINES_MODE;
extern const Mode LIFE_MODE;
extern const Mode ROTATE_MODE;

const Mode *const MODES[] = {
    &MINES_MODE,
    &LIFE_MODE,
    &ROTATE_MODE,
    NULL,
};
