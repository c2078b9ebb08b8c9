/* From a key, a name or a menu to a command. */
#pragma once

#include "app/services/command.h"
#include "ui/widgets/popup.h"

enum { MAX_MENU_COMMANDS = 64 };

typedef struct Dispatcher {
    Ui *ui;
    CommandScope outer;
    /* Given the outer state, it yields the commands that come first: the shown document's, whose contexts may
     * be NULL. */
    CommandScope (*inner)(void *state);
    const char *menu[MAX_MENU_COMMANDS]; /* the names behind the open menu's items */
} Dispatcher;

/* Does nothing if the command is not enabled. */
void dispatcher_run(const Dispatcher *dispatcher, const char *name);
void dispatcher_take_key(const Dispatcher *dispatcher, const Input *input);
/* The command's label, icon, tooltip and state. */
Button dispatcher_look(const Dispatcher *dispatcher, const char *name);

/* A menu of commands, below `anchor`. A NULL name starts a new group. */
void dispatcher_open_menu(Dispatcher *dispatcher, Rect anchor, const char *const names[], size_t count);
/* The same for all that are `in_menu`. */
void dispatcher_open_more_menu(Dispatcher *dispatcher, Rect anchor);
/* On every pass: runs what was chosen. */
void dispatcher_run_menu(const Dispatcher *dispatcher);

/* The first of a command's keys, or all of them, as the user reads them. */
const char *say_keys(Ui *ui, const char *keys, bool all);
