#include "cli/command.h"

extern const CliCommand CLI_MINES_HINTS;
extern const CliCommand CLI_LIFE_RUN;
extern const CliCommand CLI_ROTATE_FU;
extern const CliCommand CLI_ROTATE_APPLY;
extern const CliCommand CLI_ROTATE_SYMMETRY;

const CliCommand *const CLI_COMMANDS[] = {
    &CLI_MINES_HINTS, &CLI_LIFE_RUN, &CLI_ROTATE_FU, &CLI_ROTATE_APPLY, &CLI_ROTATE_SYMMETRY, NULL,
};
