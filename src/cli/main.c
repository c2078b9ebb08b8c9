#include "cli/arguments.h"
#include "platform/system.h"
#include "platform/terminal.h"

#include <stdatomic.h>

typedef enum ExitStatus { EXIT_DONE, EXIT_FAILED, EXIT_USAGE } ExitStatus;

/* A percentage on the terminal, once work has lasted a second. */
typedef struct Progress {
    _Atomic double due;
    atomic_bool shown;
} Progress;

static void show_progress(void *context, double fraction) {
    Progress *progress = context;
    const double now = system_seconds();
    if (now >= progress->due) {
        progress->due = now + 0.1;
        progress->shown = true;
        terminal_printf("\rgridplay-cli: %3.0f%%\r", fraction * 100);
    }
}

static bool run_with_progress(const CliCommand *command, CliCall *call, Error *error) {
    Progress progress = {.due = system_seconds() + 1};
    call->host.context = &progress;
    call->host.progress = terminal_is_watched() ? show_progress : NULL;
    const bool done = command->run(call, error);
    call->host.context = NULL;
    if (progress.shown) {
        terminal_printf("%18s\r", "");
    }
    return done;
}

/* `file` is the one to blame, or NULL. */
static ExitStatus report(const Error *error, const char *file, const CliRequest *request) {
    Buffer text = {0};
    if (file && error->kind != ERROR_USAGE) {
        buffer_add_printable(&text, span_of(file));
        if (error->line > 0) {
            buffer_add_byte(&text, ':');
            buffer_add_integer(&text, error->line);
        }
        buffer_add_text(&text, ": ");
    }
    message_format(&error->message, NULL, &text);
    if (error->kind == ERROR_USAGE) {
        buffer_printf(&text, "\nSee 'gridplay-cli %s%s%s%s--help'.", request->mode ? request->mode : "",
                      request->mode ? " " : "", request->command ? request->command->name : "",
                      request->command ? " " : "");
    }
    terminal_printf("gridplay-cli: %s\n", text.failed ? error->message.id : buffer_text(&text));
    buffer_free(&text);
    return error->kind == ERROR_USAGE ? EXIT_USAGE : EXIT_FAILED;
}

static const char *output_name(const CliCall *call) {
    return call->output_path ? call->output_path : "<stdout>";
}

static ExitStatus run(int count, char *words[], CliCall *call) {
    CliRequest request = {0};
    Error error;
    if (!cli_parse(count, words, &request, call, &error)) {
        return report(&error, NULL, &request);
    }
    if (request.wants_help || request.wants_version) {
        cli_write_help(&request, call);
    } else if (!run_with_progress(request.command, call, &error)) {
        const char *input = call->input_path ? call->input_path : "<stdin>";
        error.line += error.line > 0 ? call->lines_before : 0;
        const bool blames_output = call->streams && error.kind == ERROR_SYSTEM;
        return report(&error, blames_output ? output_name(call) : call->input_read ? input : NULL, &request);
    }
    if (!buffer_check(&call->output, &error) ||
        (!call->streams && !content_save(call->output_path, buffer_span(&call->output), &error))) {
        return report(&error, output_name(call), &request);
    }
    return EXIT_DONE;
}

int main(int count, char *words[]) {
    terminal_start(&count, &words);
    CliCall call = {.host = system_host()};
    const ExitStatus status = run(count, words, &call);
    buffer_free(&call.output);
    return (int)status;
}
