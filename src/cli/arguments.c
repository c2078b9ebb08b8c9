#include "cli/arguments.h"

#include <getopt.h>
#include <string.h>

enum { FIRST_LONG_CODE = 256, MAX_THREADS = 256 };

static const CliOption COMMON_OPTIONS[] = {
    {"output", 'o', "OUT", "write to OUT, whole or not at all"},
    {"threads", 0, "N", "use N threads (default: all cores); never changes a result"},
    {"help", 'h', NULL, "show this help"},
    {0},
};

static void add_options(CliCall *call, const CliOption *options) {
    for (; options && options->name; options++) {
        call->options[call->option_count++] = options;
    }
}

static int option_code(const CliCall *call, size_t index) {
    return call->options[index]->letter ? call->options[index]->letter : FIRST_LONG_CODE + (int)index;
}

static bool take_value(CliCall *call, size_t index, Error *error) {
    const CliOption *option = call->options[index];
    call->values[index] = option->value ? optarg : "";
    if (!span_equals(span_of(option->name), CLI_REPEATED_OPTION)) {
        return true;
    }
    if (call->repeat_count == CLI_MAX_REPEATS) {
        return FAIL_AS(error, ERROR_USAGE, "--{0} may be given at most {1} times", option->name,
                       CLI_MAX_REPEATS);
    }
    call->repeats[call->repeat_count++] = optarg;
    return true;
}

static bool read_options(int count, char *words[], CliCall *call, Error *error) {
    struct option longs[CLI_MAX_OPTIONS + 1] = {0};
    char letters[2 * CLI_MAX_OPTIONS + 2] = ":";
    for (size_t i = 0, used = 1; i < call->option_count; i++) {
        const CliOption *option = call->options[i];
        longs[i] = (struct option){option->name, option->value != NULL, NULL, option_code(call, i)};
        if (option->letter) {
            letters[used++] = option->letter;
            letters[used] = option->value ? ':' : '\0';
            used += option->value != NULL;
        }
    }
    for (int code; (code = getopt_long(count, words, letters, longs, NULL)) != -1;) {
        if (code == ':') {
            return FAIL_AS(error, ERROR_USAGE, "{0} needs a value", words[optind - 1]);
        }
        if (code == '?') {
            const char letter[] = {'-', (char)optopt, '\0'};
            const bool is_letter = optopt > 0 && !span_starts_with(span_of(words[optind - 1]), "--");
            return FAIL_AS(error, ERROR_USAGE, "there is no option {0}",
                           is_letter ? letter : words[optind - 1]);
        }
        for (size_t i = 0; i < call->option_count; i++) {
            if (code == option_code(call, i)) {
                if (!take_value(call, i, error)) {
                    return false;
                }
            }
        }
    }
    return true;
}

static const char *path_or_standard(const char *word) {
    return word && strcmp(word, "-") != 0 ? word : NULL;
}

/* `words` ends with NULL. */
static bool read_operands(char *const words[], const CliCommand *command, CliCall *call, Error *error) {
    if (command->operand) {
        if (!*words) {
            return FAIL_AS(error, ERROR_USAGE, "{0} is missing", command->operand);
        }
        call->operand = *words++;
    }
    if (*words && !command->takes_no_file) {
        call->input_named = true;
        call->input_path = path_or_standard(*words++);
    }
    return !*words || FAIL_AS(error, ERROR_USAGE, "found \"{0}\"; expected no more words", *words);
}

/* `words` starts at the command's name. */
static bool read_call(int count, char *words[], CliRequest *request, CliCall *call, Error *error) {
    add_options(call, request->command->options);
    add_options(call, COMMON_OPTIONS);
    if (!read_options(count, words, call, error)) {
        return false;
    }
    request->wants_help = cli_option(call, "help") != NULL;
    if (request->wants_help) {
        return true;
    }
    int64_t threads = call->host.threads;
    if (!cli_integer(call, "threads", 1, MAX_THREADS, &threads, error)) {
        return false;
    }
    call->host.threads = (int32_t)threads;
    call->output_path = path_or_standard(cli_option(call, "output"));
    return read_operands(words + optind, request->command, call, error);
}

/* A NULL `name` matches the mode's first command. */
static const CliCommand *find_command(const char *mode, const char *name) {
    for (const CliCommand *const *command = CLI_COMMANDS; *command; command++) {
        if (strcmp((*command)->mode, mode) == 0 && (!name || strcmp((*command)->name, name) == 0)) {
            return *command;
        }
    }
    return NULL;
}

static bool asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

bool cli_parse(int count, char *words[], CliRequest *request, CliCall *call, Error *error) {
    if (count < 2) {
        return FAIL_AS(error, ERROR_USAGE, "a mode and a command are missing");
    }
    request->wants_version = strcmp(words[1], "--version") == 0;
    request->wants_help = asks_for_help(words[1]);
    if (request->wants_version || request->wants_help) {
        return true;
    }
    if (!find_command(words[1], NULL)) {
        return FAIL_AS(error, ERROR_USAGE, "there is no mode \"{0}\"", words[1]);
    }
    request->mode = words[1];
    if (count < 3) {
        return FAIL_AS(error, ERROR_USAGE, "a command is missing after {0}", words[1]);
    }
    request->wants_help = asks_for_help(words[2]);
    if (request->wants_help) {
        return true;
    }
    request->command = find_command(words[1], words[2]);
    if (!request->command) {
        return FAIL_AS(error, ERROR_USAGE, "{0} has no command \"{1}\"", words[1], words[2]);
    }
    return read_call(count - 2, words + 2, request, call, error);
}
