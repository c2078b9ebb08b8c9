/* From a key, a button or a menu to a command. */
#include "app/shell.h"

#include <assert.h>
#include <string.h>

#define COMMAND_MENU ui_id("commands")

/* A command, with the context it stands in and the state it is given. */
typedef struct Bound {
    const Command *command;
    const CommandContext *context;
    void *state;
} Bound;

static Bound first_in(const CommandContext *context, void *state) {
    return (Bound){context->commands, context, state};
}

/* Walks the current mode's commands, then the shell's. Start it zeroed. */
static bool next_command(App *app, Bound *bound) {
    if (bound->command) {
        bound->command++;
    } else {
        *bound = first_in(app->current->mode->contexts, app->current->state);
    }
    while (!bound->context->title || !bound->command->name) {
        if (bound->context->title) {
            *bound = first_in(bound->context + 1, bound->state);
        } else if (bound->state != app) {
            *bound = first_in(SHELL_CONTEXTS, app);
        } else {
            return false;
        }
    }
    return true;
}

static Bound find_command(App *app, const char *name) {
    Bound bound = {0};
    while (next_command(app, &bound) && strcmp(bound.command->name, name) != 0) {
    }
    assert(bound.command); /* names come from the source, never from the user */
    return bound;
}

static bool is_active(Bound bound) {
    return !bound.context->active || bound.context->active(bound.state);
}

static bool is_enabled(Bound bound) {
    return is_active(bound) &&
           (!bound.command->enabled || bound.command->enabled(bound.state, bound.command->argument));
}

static bool is_checked(Bound bound) {
    return bound.command->checked && bound.command->checked(bound.state, bound.command->argument);
}

static void run(App *app, Bound bound) {
    bound.command->run(bound.state, bound.command->argument);
    ui_redraw_at(&app->ui, 0);
}

void app_run(App *app, const char *name) {
    const Bound bound = find_command(app, name);
    if (is_enabled(bound)) {
        run(app, bound);
    }
}

void shell_dispatch_key(App *app, const Input *input) {
    const Ui *ui = &app->ui;
    const bool is_function_key = input->key[0] == 'F' && input->key[1] != '\0';
    if (ui->typing && !(input->modifiers & MODIFIER_CONTROL) && !is_function_key) {
        return;
    }
    for (Bound bound = {0}; next_command(app, &bound);) {
        const bool reachable = ui->input_layer == UI_LAYER_WINDOW || strcmp(bound.command->name, "quit") == 0;
        if (reachable && input_is_key(input, bound.command->keys) && is_enabled(bound)) {
            if (!input->repeated || bound.command->repeats) {
                run(app, bound);
            }
            return;
        }
    }
}

const char *shell_key_names(Ui *ui, const char *keys, bool all) {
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

Button app_command_look(App *app, const char *name) {
    Ui *ui = &app->ui;
    const Bound bound = find_command(app, name);
    const Command *command = bound.command;
    return (Button){.label = ui_phrase(ui, command->label),
                    .icon = command->icon,
                    .disabled = !is_enabled(bound),
                    .selected = is_checked(bound),
                    .tooltip = ui_phrase(ui, command->tip ? command->tip : command->label),
                    .keys = shell_key_names(ui, command->keys, false)};
}

void app_button_as(App *app, Rect rect, const char *name, const Button *look) {
    if (ui_button(&app->ui, ui_id(name), rect, look)) {
        app_run(app, name);
    }
}

void app_button(App *app, Rect rect, const char *name) {
    Button look = app_command_look(app, name);
    look.icon = ui_button_width(&app->ui, &look) - SPACE > rect.width ? NULL : look.icon;
    app_button_as(app, rect, name, &look);
}

static void icon_button(App *app, Rect rect, const char *name, ButtonLook kind) {
    Button look = app_command_look(app, name);
    look.label = NULL;
    look.look = kind;
    app_button_as(app, rect, name, &look);
}

void app_icon_button(App *app, Rect rect, const char *name) {
    icon_button(app, rect, name, BUTTON_NORMAL);
}

void shell_flat_button(App *app, Rect rect, const char *name) {
    icon_button(app, rect, name, BUTTON_FLAT);
}

void app_switch(App *app, Rect rect, const char *name) {
    Button look = app_command_look(app, name);
    ui_tooltip(&app->ui, ui_id(name), rect, look.tooltip, look.keys);
    if (ui_switch(&app->ui, ui_id(name), rect, look.label, &look.selected)) {
        app_run(app, name);
    }
}

void app_command_menu(App *app, Rect anchor, const char *const names[], size_t count) {
    MenuItem items[MAX_MENU_COMMANDS];
    size_t used = 0;
    for (size_t i = 0; i < count && used < MAX_MENU_COMMANDS; i++) {
        if (names[i]) {
            const Button look = app_command_look(app, names[i]);
            items[used] =
                (MenuItem){look.label, look.keys, look.disabled, look.selected, i > 0 && !names[i - 1]};
            app->menu_commands[used++] = names[i];
        }
    }
    ui_menu_open(&app->ui, COMMAND_MENU, anchor, items, used);
}

void shell_more_menu(App *app) {
    const char *names[2 * MAX_MENU_COMMANDS];
    size_t count = 0;
    for (Bound bound = {0}; next_command(app, &bound) && count + 2 <= COUNT_OF(names);) {
        if (bound.command->in_menu && is_active(bound)) {
            names[count] = NULL;
            count += bound.command->starts_group;
            names[count++] = bound.command->name;
        }
    }
    app_command_menu(app, app->more_button, names, count);
}

void shell_run_menus(App *app) {
    size_t index = 0;
    if (ui_menu_chose(&app->ui, COMMAND_MENU, &index)) {
        app_run(app, app->menu_commands[index]);
    }
    shell_run_recent_menu(app);
}
