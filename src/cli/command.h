/* What a command of gridplay-cli is, and what it is given. */
#pragma once

#include "io/content.h"

typedef struct CliOption {
    const char *name;  /* without its dashes; NULL ends a table */
    char letter;       /* or 0 */
    const char *value; /* what the help calls its value; NULL for a switch */
    const char *help;
} CliOption;

enum { CLI_MAX_OPTIONS = 24, CLI_MAX_REPEATS = 32 };

/* Of any other option that is given twice, the last counts. */
#define CLI_REPEATED_OPTION "rules"

/* One run of one command. */
typedef struct CliCall {
    const char *operand;     /* the word before FILE, if the command takes one */
    const char *input_path;  /* NULL for standard input */
    const char *output_path; /* NULL for standard output */
    bool input_named;        /* FILE was given, if only as `-` */
    bool input_read;         /* so an error is about the input, and names it */
    int64_t lines_before;    /* those of the input that stood before the part that was read */
    Host host;
    Buffer output; /* written only once the command has succeeded */
    bool streams;  /* the command writes its output by itself, as it goes */

    size_t option_count;
    const CliOption *options[CLI_MAX_OPTIONS];
    const char *values[CLI_MAX_OPTIONS]; /* NULL where absent, "" for a switch */
    size_t repeat_count;
    const char *repeats[CLI_MAX_REPEATS]; /* the values of CLI_REPEATED_OPTION */
} CliCall;

typedef struct CliCommand {
    const char *mode;
    const char *name;
    const char *operand; /* what the help calls a required word before FILE; or NULL */
    const char *summary; /* its first line also stands in the list of commands */
    const char *example;
    bool takes_no_file;
    const CliOption *options; /* or NULL; all commands also have --output, --threads and --help */
    bool (*run)(CliCall *call, Error *error);
} CliCommand;

/* Ends with NULL. */
extern const CliCommand *const CLI_COMMANDS[];

/* The option's value, or NULL if it was not given. */
const char *cli_option(const CliCall *call, const char *name);

/* These leave `value` alone if the option was not given, and fail with ERROR_USAGE on a wrong one. */
bool cli_integer(const CliCall *call, const char *name, int64_t least, int64_t most, int64_t *value,
                 Error *error);
bool cli_choice(const CliCall *call, const char *name, const char *const choices[], size_t count,
                size_t *value, Error *error);
/* From `--to`, else from the output's extension. `format` comes in as the default, which also settles an
 * extension that two formats share. */
bool cli_output_format(const CliCall *call, const Format choices[], size_t count, Format *format,
                       Error *error);

/* Finds `word` among `choices`; `what` names it in the usage error. */
bool cli_pick(const char *what, const char *word, const char *const choices[], size_t count, size_t *value,
              Error *error);

/* Of a sample with headings, the first gives the input alone. */
bool cli_read(CliCall *call, Content *content, Error *error);
bool cli_read_whole(CliCall *call, Content *content, Error *error);
void cli_warn(const Message *warning);
