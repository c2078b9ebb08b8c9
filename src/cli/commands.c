#include "cli/command.h"

extern const CliCommand CLI_MINES_HINTS;
extern const CliCommand CLI_MINES_ANALYZE;
extern const CliCommand CLI_MINES_GENERATE;
extern const CliCommand CLI_MINES_AUTOPLAY;
extern const CliCommand CLI_MINES_REVIEW;
extern const CliCommand CLI_LIFE_RUN;
extern const CliCommand CLI_LIFE_IDENTIFY;
extern const CliCommand CLI_LIFE_CENSUS;
extern const CliCommand CLI_LIFE_SEARCH;
extern const CliCommand CLI_ROTATE_FU;
extern const CliCommand CLI_ROTATE_APPLY;
extern const CliCommand CLI_ROTATE_SYMMETRY;

const CliCommand *const CLI_COMMANDS[] = {
    &CLI_MINES_HINTS,
    &CLI_MINES_ANALYZE,
    &CLI_MINES_GENERATE,
    &CLI_MINES_AUTOPLAY,
    &CLI_MINES_REVIEW,
    &CLI_LIFE_RUN,
    &CLI_LIFE_IDENTIFY,
    &CLI_LIFE_CENSUS,
    &CLI_LIFE_SEARCH,
    &CLI_ROTATE_FU,
    &CLI_ROTATE_APPLY,
    &CLI_ROTATE_SYMMETRY,
    NULL,
};
