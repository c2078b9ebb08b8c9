#include "app/services/dispatcher.h"

#include <assert.h>
#include <string.h>

#define COMMAND_MENU ui_id("commands")

/* A command, with the context it stands in and the state it is given. */
typedef struct BoundCommand {
    const Command *command;
    const CommandContext *context;
    void *state;
    bool is_covered; /* by a modal context before it */
} BoundCommand;

static BoundCommand first_in(CommandScope scope) {
    return (BoundCommand){scope.contexts ? scope.contexts->commands : NULL, scope.contexts, scope.state,
                          false};
}

static bool is_active(BoundCommand bound) {
    return !bound.is_covered && (!bound.context->active || bound.context->active(bound.state));
}

/* Walks the inner scope's commands, then the outer one's. Start it zeroed. */
static bool next_command(const Dispatcher *dispatcher, BoundCommand *bound) {
    if (bound->command) {
        bound->command++;
    } else {
        *bound = first_in(dispatcher->inner(dispatcher->outer.state));
    }
    while (!bound->command || !bound->command->name) {
        if (bound->command) {
            const bool is_covered = bound->is_covered || (bound->context->is_modal && is_active(*bound));
            *bound = first_in((CommandScope){bound->context + 1, bound->state});
            bound->is_covered = is_covered;
        } else if (bound->state != dispatcher->outer.state) {
            *bound = first_in(dispatcher->outer);
        } else {
            return false;
        }
    }
    return true;
}

static BoundCommand find_command(const Dispatcher *dispatcher, const char *name) {
    BoundCommand bound = {0};
    while (next_command(dispatcher, &bound) && strcmp(bound.command->name, name) != 0) {
    }
    assert(bound.command); /* names come from the source, never from the user */
    return bound;
}

static bool is_enabled(BoundCommand bound) {
    return is_active(bound) &&
           (!bound.command->enabled || bound.command->enabled(bound.state, bound.command->argument));
}

static bool is_checked(BoundCommand bound) {
    return bound.command->checked && bound.command->checked(bound.state, bound.command->argument);
}

static void run(const Dispatcher *dispatcher, BoundCommand bound) {
    bound.command->run(bound.state, bound.command->argument);
    ui_redraw_at(dispatcher->ui, 0);
}

void dispatcher_run(const Dispatcher *dispatcher, const char *name) {
    const BoundCommand bound = find_command(dispatcher, name);
    if (is_enabled(bound)) {
        run(dispatcher, bound);
    }
}

void dispatcher_take_key(const Dispatcher *dispatcher, const Input *input) {
    const Ui *ui = dispatcher->ui;
    const bool is_function_key = input->key[0] == 'F' && input->key[1] != '\0';
    if (ui->typing && !(input->modifiers & MODIFIER_CONTROL) && !is_function_key) {
        return;
    }
    for (BoundCommand bound = {0}; next_command(dispatcher, &bound);) {
        const bool reachable = ui->input_layer == UI_LAYER_WINDOW || strcmp(bound.command->name, "quit") == 0;
        if (reachable && input_is_key(input, bound.command->keys) && is_enabled(bound)) {
            if (!input->repeated || bound.command->repeats) {
                run(dispatcher, bound);
            }
            return;
        }
    }
}

const char *say_keys(Ui *ui, const char *keys, bool all) {
    static const char *const arrows[][2] = {{"Left", "←"}, {"Right", "→"}, {"Up", "↑"}, {"Down", "↓"}};
    Buffer names = {0};
    Span rest = span_of(keys ? keys : "");
    for (Span chord; (all || names.size == 0) && span_take_word(&rest, &chord);) {
        buffer_add_text(&names, names.size > 0 ? " " : "");
        buffer_add(&names, chord);
        for (size_t i = 0; i < COUNT_OF(arrows); i++) {
            if (span_ends_with_folded(chord, arrows[i][0]) && !span_contains_folded(chord, "Page")) {
                buffer_truncate(&names, names.size - strlen(arrows[i][0]));
                buffer_add_text(&names, arrows[i][1]);
            }
        }
    }
    return keys ? ui_keep(ui, &names) : NULL;
}

Button dispatcher_look(const Dispatcher *dispatcher, const char *name) {
    Ui *ui = dispatcher->ui;
    const BoundCommand bound = find_command(dispatcher, name);
    const Command *command = bound.command;
    return (Button){.label = ui_phrase(ui, command->label),
                    .icon = command->icon,
                    .disabled = !is_enabled(bound),
                    .selected = is_checked(bound),
                    .tooltip = ui_phrase(ui, command->tip ? command->tip : command->label),
                    .keys = say_keys(ui, command->keys, false)};
}

void dispatcher_open_menu(Dispatcher *dispatcher, Rect anchor, const char *const names[], size_t count) {
    MenuItem items[MAX_MENU_COMMANDS];
    size_t used = 0;
    for (size_t i = 0; i < count && used < MAX_MENU_COMMANDS; i++) {
        if (names[i]) {
            const Button look = dispatcher_look(dispatcher, names[i]);
            items[used] =
                (MenuItem){look.label, look.keys, look.disabled, look.selected, i > 0 && !names[i - 1]};
            dispatcher->menu[used++] = names[i];
        }
    }
    ui_menu_open(dispatcher->ui, COMMAND_MENU, anchor, items, used);
}

void dispatcher_open_more_menu(Dispatcher *dispatcher, Rect anchor) {
    const char *names[2 * MAX_MENU_COMMANDS];
    size_t count = 0;
    for (BoundCommand bound = {0}; next_command(dispatcher, &bound) && count + 2 <= COUNT_OF(names);) {
        if (bound.command->in_menu && is_active(bound)) {
            names[count] = NULL;
            count += bound.command->starts_group;
            names[count++] = bound.command->name;
        }
    }
    dispatcher_open_menu(dispatcher, anchor, names, count);
}

void dispatcher_run_menu(const Dispatcher *dispatcher) {
    size_t index = 0;
    if (ui_menu_chose(dispatcher->ui, COMMAND_MENU, &index)) {
        dispatcher_run(dispatcher, dispatcher->menu[index]);
    }
}
