#include "app/modes.h"
#include "app/shell/shell.h"
#include "platform/file.h"
#include "platform/terminal.h"
#include "ui/video.h"

#include <getopt.h>
#include <string.h>

/* Frames follow input at once, but no closer together than this. */
#define SHORTEST_FRAME (1.0 / 125)
#define ANIMATION_FRAME (1.0 / 60)

typedef enum Outcome { OUTCOME_DONE, OUTCOME_FAILED, OUTCOME_USAGE, OUTCOME_LAUNCH } Outcome;

static void add_usage(Buffer *text) {
    buffer_add_text(text, "Usage: gridplay [--mode ");
    for (size_t i = 0; MODES[i]; i++) {
        buffer_printf(text, "%s%s", i > 0 ? "|" : "", MODES[i]->name);
    }
    buffer_add_text(text, "] [FILE...]\n\n"
                          "Opens the window, with each FILE in a tab. A file's content chooses its mode.\n\n"
                          "  --mode MODE  start in that mode, instead of the one last used\n"
                          "  --help       show this help\n"
                          "  --version    show the version\n\n"
                          "Example:\n  gridplay glider.rle\n");
}

static Outcome print(Span text) {
    Error ignored;
    return file_write(NULL, text, &ignored) ? OUTCOME_DONE : OUTCOME_FAILED;
}

static Outcome print_usage(Outcome outcome) {
    Buffer text = {0};
    add_usage(&text);
    if (outcome == OUTCOME_USAGE) {
        terminal_printf("%s", buffer_text(&text));
    } else {
        outcome = print(buffer_span(&text));
    }
    buffer_free(&text);
    return outcome;
}

static const Mode *find_mode(const char *name) {
    const Mode *const *mode = MODES;
    while (*mode && strcmp((*mode)->name, name) != 0) {
        mode++;
    }
    return *mode;
}

static Outcome read_arguments(int count, char *words[], Launch *launch) {
    static const struct option options[] = {{"mode", required_argument, NULL, 'm'},
                                            {"help", no_argument, NULL, 'h'},
                                            {"version", no_argument, NULL, 'v'},
                                            {0}};
    for (int code; (code = getopt_long(count, words, "h", options, NULL)) != -1;) {
        switch (code) {
        case 'h': return print_usage(OUTCOME_DONE);
        case 'v': return print(span_of("gridplay " GRIDPLAY_VERSION "\n"));
        case 'm': launch->mode = find_mode(optarg); break;
        default: return print_usage(OUTCOME_USAGE);
        }
        if (!launch->mode) {
            terminal_printf("gridplay: there is no such mode\n");
            return print_usage(OUTCOME_USAGE);
        }
    }
    launch->paths = (const char *const *)&words[optind];
    launch->path_count = (size_t)(count - optind);
    return OUTCOME_LAUNCH;
}

/* Draws only after an input, or when a frame was asked for; otherwise it sleeps. */
static void run_loop(Shell *shell) {
    const Ui *ui = &shell->app.ui;
    while (!shell->commands.quitting) {
        const double drawn = shell_now(shell);
        shell_draw(shell);
        double due = MAX(ui->next_frame, drawn + ANIMATION_FRAME);
        Input input;
        while (!shell->commands.quitting && window_next_input(ui->window, due - shell_now(shell), &input)) {
            if (input.kind != INPUT_NONE) {
                shell_handle(shell, &input);
            }
            const double now = shell_now(shell);
            due = MIN(due, MAX(now, drawn + (input.kind == INPUT_NONE ? ANIMATION_FRAME : SHORTEST_FRAME)));
            if (now > due + ANIMATION_FRAME) {
                break; /* a flood of input must not hold back the frame */
            }
        }
    }
}

static Outcome report_failure(const Error *error) {
    Buffer text = {0};
    message_format(&error->message, NULL, &text);
    terminal_printf("gridplay: %s\n", buffer_text(&text));
    video_show_failure(buffer_text(&text));
    buffer_free(&text);
    return OUTCOME_FAILED;
}

int main(int count, char *words[]) {
    terminal_start(&count, &words);
    Launch launch = {.modes = MODES};
    const Outcome outcome = read_arguments(count, words, &launch);
    if (outcome != OUTCOME_LAUNCH) {
        return (int)outcome;
    }
    terminal_quit_on_hangup();
    Error error;
    Shell *shell = shell_create(launch, &error);
    if (!shell) {
        return (int)report_failure(&error);
    }
    run_loop(shell);
    shell_destroy(shell);
    return OUTCOME_DONE;
}
