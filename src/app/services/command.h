/* Commands. One table feeds the keys, the buttons, their tooltips, the More menu and the help sheet. */
#pragma once

#include "ui/draw/icon.h"

#include "core/base/message.h"

typedef struct Command {
    const char *name; /* unique in the program, as "life.step"; NULL ends a table */
    MessageId label;  /* NULL keeps it out of the help, for one that another's entry covers */
    MessageId tip;    /* says more than the label, in the tooltip and the help; or NULL */
    const char *keys; /* as `input_is_key` takes them; or NULL */
    const Icon *icon; /* or NULL */

    /* Each is given its scope's state and `argument`. The last two may be NULL. */
    void (*run)(void *state, int32_t argument);
    bool (*enabled)(const void *state, int32_t argument);
    bool (*checked)(const void *state, int32_t argument);
    int32_t argument;

    bool repeats; /* while its key is held */
    bool in_menu;
    bool starts_group; /* in the menu */
} Command;

/* Something done with the pointer, for the help sheet. */
typedef struct Gesture {
    MessageId effect; /* NULL ends a table */
    MessageId action;
} Gesture;

/* Commands that apply together. A key goes to the innermost active context in which it has an enabled
 * command: a text field, then the mode's contexts in their order, then the shell's. */
typedef struct CommandContext {
    MessageId title;                   /* NULL ends a table */
    bool (*active)(const void *state); /* NULL for always */
    const Command *commands;
    const Gesture *gestures; /* or NULL */
    bool is_modal;           /* while it is active, those after it in its table are not */
} CommandContext;

/* A table of contexts, and the state that its commands are given. */
typedef struct CommandScope {
    const CommandContext *contexts;
    void *state;
} CommandScope;
