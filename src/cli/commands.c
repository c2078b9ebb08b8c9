#include "cli/command.h"

extern const CliCommand CLI_MINES_HINTS;

const CliCommand *const CLI_COMMANDS[] = {
    &CLI_MINES_HINTS,
    NULL,
};
