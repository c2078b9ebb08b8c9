#include "cli/arguments.h"

#include <string.h>

enum { HELP_COLUMN = 28 };

/* Ends the line begun at `start` with the first line of `text`, in the second column. */
static void finish_row(Buffer *out, size_t start, const char *text) {
    const size_t width = out->size - start;
    buffer_add_repeated(out, ' ', width + 2 < HELP_COLUMN ? HELP_COLUMN - width : 2);
    buffer_printf(out, "%.*s\n", (int)strcspn(text, "\n"), text);
}

static void write_command_help(const CliCommand *command, CliCall *call) {
    Buffer *out = &call->output;
    buffer_printf(out, "Usage: gridplay-cli %s %s%s%s [OPTIONS]%s\n\n%s\n\nOptions:\n", command->mode,
                  command->name, command->operand ? " " : "", command->operand ? command->operand : "",
                  command->takes_no_file ? "" : " [FILE]", command->summary);
    for (size_t i = 0; i < call->option_count; i++) {
        const CliOption *option = call->options[i];
        const size_t start = out->size;
        if (option->letter) {
            buffer_printf(out, "  -%c,", option->letter);
        }
        buffer_printf(out, "%s --%s %s", option->letter ? "" : "     ", option->name,
                      option->value ? option->value : "");
        finish_row(out, start, option->help);
    }
    buffer_printf(out, "\nExample:\n  %s\n", command->example);
}

static void write_overview(const char *mode, Buffer *out) {
    buffer_printf(out, "Usage: gridplay-cli %s COMMAND [OPTIONS] [FILE]\n\nCommands:\n",
                  mode ? mode : "MODE");
    const char *example = NULL;
    for (const CliCommand *const *entry = CLI_COMMANDS; *entry; entry++) {
        const CliCommand *command = *entry;
        if (!mode || strcmp(mode, command->mode) == 0) {
            const size_t start = out->size;
            buffer_printf(out, "  %s %s", command->mode, command->name);
            finish_row(out, start, command->summary);
            example = example ? example : command->example;
        }
    }
    buffer_printf(out,
                  "\nWith no FILE, or -, a command reads standard input. Each command has its own --help.\n"
                  "Exit status: 0 done; 1 bad input, a limit or a failed write; 2 wrong usage.\n\n"
                  "Example:\n  %s\n",
                  example ? example : "");
}

void cli_write_help(const CliRequest *request, CliCall *call) {
    if (request->wants_version) {
        buffer_add_text(&call->output, "gridplay-cli " GRIDPLAY_VERSION "\n");
    } else if (request->command) {
        write_command_help(request->command, call);
    } else {
        write_overview(request->mode, &call->output);
    }
}
