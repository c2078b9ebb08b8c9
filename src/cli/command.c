#include "cli/command.h"

#include "platform/terminal.h"

#include <stdio.h>
#include <string.h>

const char *cli_option(const CliCall *call, const char *name) {
    for (size_t i = 0; i < call->option_count; i++) {
        if (strcmp(call->options[i]->name, name) == 0) {
            return call->values[i];
        }
    }
    return NULL;
}

bool cli_integer(const CliCall *call, const char *name, int64_t least, int64_t most, int64_t *value,
                 Error *error) {
    const char *text = cli_option(call, name);
    return !text || span_to_integer(span_of(text), least, most, value) ||
           FAIL_AS(error, ERROR_USAGE, "--{0} is \"{1}\"; expected a whole number from {2} to {3}", name,
                   text, least, most);
}

bool cli_pick(const char *what, const char *word, const char *const choices[], size_t count, size_t *value,
              Error *error) {
    for (size_t i = 0; i < count; i++) {
        if (span_equals_folded(span_of(word), choices[i])) {
            *value = i;
            return true;
        }
    }
    Buffer list = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_printf(&list, "%s%s", i > 0 ? ", " : "", choices[i]);
    }
    FAIL_AS(error, ERROR_USAGE, "{0} is \"{1}\"; expected one of {2}", what, word, buffer_span(&list));
    buffer_free(&list);
    return false;
}

bool cli_choice(const CliCall *call, const char *name, const char *const choices[], size_t count,
                size_t *value, Error *error) {
    const char *word = cli_option(call, name);
    char flag[40];
    snprintf(flag, sizeof flag, "--%s", name);
    return !word || cli_pick(flag, word, choices, count, value, error);
}

bool cli_output_format(const CliCall *call, const Format choices[], size_t count, Format *format,
                       Error *error) {
    const char *names[FORMAT_COUNT] = {0};
    for (size_t i = 0; i < count; i++) {
        names[i] = format_name(choices[i]);
    }
    size_t chosen = count;
    if (!cli_choice(call, "to", names, count, &chosen, error)) {
        return false;
    }
    if (chosen < count) {
        *format = choices[chosen];
    } else if (call->output_path && !format_from_path(call->output_path, format, 1, format)) {
        Format named = *format;
        format_from_path(call->output_path, choices, count, &named);
        *format = named == FORMAT_NUMBERS ? *format : named; /* any text may end in .txt */
    }
    return true;
}

bool cli_read(CliCall *call, Content *content, Error *error) {
    call->input_read = true;
    if (!content_load(call->input_path, &call->host, content, error)) {
        return false;
    }
    call->lines_before = content->lines_before;
    if (content->notice.id) {
        cli_warn(&content->notice);
    }
    return true;
}

bool cli_read_whole(CliCall *call, Content *content, Error *error) {
    call->input_read = true;
    return content_load_whole(call->input_path, &call->host, content, error);
}

void cli_warn(const Message *warning) {
    Buffer text = {0};
    message_format(warning, NULL, &text);
    terminal_printf("gridplay-cli: warning: %s\n", text.failed ? warning->id : buffer_text(&text));
    buffer_free(&text);
}
