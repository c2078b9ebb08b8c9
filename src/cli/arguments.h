/* The command line, to a command and its call. */
#pragma once

#include "cli/command.h"

/* What the words asked for. Without a `command` it is help, on `mode` or on the whole program. */
typedef struct CliRequest {
    const char *mode;
    const CliCommand *command;
    bool wants_help;
    bool wants_version;
} CliRequest;

/* `words` is main's argv, which it reorders. */
bool cli_parse(int count, char *words[], CliRequest *request, CliCall *call, Error *error);

/* Fills `call->output`. */
void cli_write_help(const CliRequest *request, CliCall *call);
