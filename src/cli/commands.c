#include "cli/command.h"

const CliCommand *const CLI_COMMANDS[] = {
    NULL,
};
