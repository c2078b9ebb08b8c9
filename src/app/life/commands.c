#include "app/life/commands.h"

#include "app/documents/saving.h"
#include "app/lesson/commands.h"
#include "app/life/animation_dialog.h"
#include "app/life/dialogs/dialogs.h"
#include "app/life/dialogs/soup_fields.h"
#include "app/life/export.h"
#include "app/life/screenshot.h"
#include "app/life/view/introduction.h"
#include "core/life/rule/states.h"

/* A random fill of the view stops here, in cells a side, however far out the camera is. */
enum { WIDEST_SOUP = 4096 };

typedef enum Action {
    ACTION_PLAY,
    ACTION_RESET,
    ACTION_LAST_EDIT,
    ACTION_RESTART,
    ACTION_GO_TO,
    ACTION_LIBRARY,
    ACTION_RULE,
    ACTION_TOGGLE,
    ACTION_EXTEND,
    ACTION_NUDGE,
    ACTION_RANDOM,
    ACTION_RANDOM_AS,
    ACTION_STRIDE,
    ACTION_TRAIL,
    ACTION_EDIT_NOTES,
    ACTION_CUT,
    ACTION_PLACE,
    ACTION_OPEN_GHOST,
    ACTION_TINT,
    ACTION_FOLLOW,
    ACTION_INTRODUCTION,
    ACTION_NOTES,
    ACTION_ANSWER,
    ACTION_PICTURE,
    ACTION_SCREENSHOT,
    ACTION_ANIMATION,
    ACTION_CODE,
    ACTION_SEARCH,
} Action;

static const Icon ICON_RESET = {.lines = "M5 6 5 18",
                                .solids = "M13.5 7 13.5 17 8.5 12 Z M20.5 7 20.5 17 15.5 12 Z"};
static const Icon ICON_PATTERNS = {.solids =
                                       "O12 5.5 1.6 O18.5 12 1.6 O5.5 18.5 1.6 O12 18.5 1.6 O18.5 18.5 1.6"};
static const Icon ICON_DIE = {.lines = "M4 4 20 4 20 20 4 20 Z",
                              .solids = "O8.5 8.5 0.3 O12 12 0.3 O15.5 15.5 0.3"};
static const Icon ICON_SCISSORS = {.lines = "O6.5 17.5 3 O17.5 17.5 3 M8.5 15 17 3.5 M15.5 15 7 3.5"};
static const Icon ICON_SHRINK = {.lines = "M9 4 9 9 4 9 M15 4 15 9 20 9 M9 20 9 15 4 15 M15 20 15 15 20 15"};
static const Icon ICON_CROP = {.lines = "M7 3 7 17 21 17 M3 7 17 7 17 21"};

/* The middle two thirds of the view, so that the soup is seen to spread. */
static PatternEdit random_edit(const LifeState *life) {
    const Box view = camera_cells(&life->board.view.camera);
    const GridCell middle = box_middle(view);
    const int64_t across = (int64_t)CLAMP(box_width(view) / 3, 2, WIDEST_SOUP / 2);
    const int64_t down = (int64_t)CLAMP(box_height(view) / 3, 2, WIDEST_SOUP / 2);
    const Box box = box_shifted((Box){-across, -down, across - 1, down - 1}, middle.x, middle.y);
    PatternEdit edit = {.kind = EDIT_RANDOM, .box = box, .fill = life->settings->fill};
    edit.fill.seed = (uint64_t)life_suggest_seed();
    return edit;
}

/* The card of the four rules makes way, since its marks would hide the ages. */
static void flip_trail(LifeSettings *settings) {
    settings->shows_trail = !settings->shows_trail;
    settings->introduces = false;
}

static void flip_setting(App *app, bool *value, const char *name) {
    *value = !*value;
    app_set_setting(app, name, *value);
}

static void nudge(LifeController *controller, const Input *input) {
    const Cell arrow = input_arrow(input);
    life_edit(controller,
              (PatternEdit){.kind = EDIT_NUDGE, .at = {arrow.x, arrow.y}, .continues = input->repeated});
}

/* Of the object that is pointed at, or else the kind that is marked; or NULL. */
static const ObjectKind *kind_to_copy(const LifeState *life) {
    const ObjectKind *pointed = life_pointed_kind(&life->census, &life->board.view);
    return pointed ? pointed : board_census_chosen(&life->census);
}

static void act(void *state, int32_t action) {
    LifeState *life = state;
    LifeController *controller = &life->controller;
    GridView *view = &life->board.view;
    switch ((Action)action) {
    case ACTION_PLAY: life_set_playing(controller, !controller->playing); break;
    case ACTION_RESET: life_go_to(controller, 0); break;
    case ACTION_LAST_EDIT: life_go_to(controller, controller->frame->last_edit); break;
    case ACTION_RESTART: life_edit(controller, (PatternEdit){.kind = EDIT_RESTART}); break;
    case ACTION_GO_TO: life_show_go_to(controller); break;
    case ACTION_LIBRARY: life_show_library(controller); break;
    case ACTION_RULE: life_show_rule(controller); break;
    case ACTION_TOGGLE: life_tools_paint(&life->tools, EDIT_TOGGLE, grid_view_key_cell(view)); break;
    case ACTION_EXTEND: life_tools_extend_selection(&life->tools, input_arrow(&life->app->ui.input)); break;
    case ACTION_NUDGE: nudge(controller, &life->app->ui.input); break;
    case ACTION_RANDOM: life_edit(controller, random_edit(life)); break;
    case ACTION_RANDOM_AS: life_show_random(controller, life->settings, random_edit(life)); break;
    case ACTION_STRIDE: life_show_stride(life->app, life->settings); break;
    case ACTION_TRAIL: flip_trail(life->settings); break;
    case ACTION_EDIT_NOTES: life_show_edit_notes(controller); break;
    case ACTION_CUT: life_cut(life); break;
    case ACTION_PLACE: life_edit(controller, (PatternEdit){.kind = EDIT_PLACE, .at = life_aim(view)}); break;
    case ACTION_OPEN_GHOST: life_open_ghost(controller); break;
    case ACTION_TINT: flip_setting(life->app, &life->settings->tints, "life.tint"); break;
    case ACTION_FOLLOW: life->board.follows = !life->board.follows; break;
    case ACTION_INTRODUCTION:
        flip_setting(life->app, &life->settings->introduces, "life.introduction");
        break;
    case ACTION_NOTES: life_show_notes(controller); break;
    case ACTION_ANSWER: document_copy(controller->document, life_take_answer); break;
    case ACTION_PICTURE: life_export_picture(life); break;
    case ACTION_SCREENSHOT: life_export_screenshot(life); break;
    case ACTION_ANIMATION: life_show_animation(life); break;
    case ACTION_SEARCH: life_show_search(controller, life->search); break;
    case ACTION_CODE: life_copy_code(life->app, kind_to_copy(life)); break;
    }
}

static bool has_past(const LifeState *life) {
    const Frame *frame = life->controller.frame;
    return life_is_behind(&life->controller) || frame->generation > frame->start;
}

static bool can_act(const void *state, int32_t action) {
    const LifeState *life = state;
    switch ((Action)action) {
    case ACTION_RESET: return has_past(life);
    case ACTION_LAST_EDIT: return life->controller.frame->generation > life->controller.frame->last_edit;
    case ACTION_RESTART: return life->controller.frame->generation > 0;
    case ACTION_NOTES: return pattern_notes_any(&life->controller.frame->source->notes);
    case ACTION_ANSWER: return life->controller.frame->source->notes.format == FORMAT_MATRIX;
    case ACTION_CODE: return kind_to_copy(life) != NULL;
    case ACTION_TRAIL: return !states_have_colors(&life->controller.frame->rule);
    case ACTION_TINT: return life->controller.frame->rule.family == FAMILY_LIFE;
    case ACTION_INTRODUCTION: return life_can_introduce(life->controller.frame, &life->board.view);
    default: return true;
    }
}

static bool is_on(const void *state, int32_t action) {
    const LifeState *life = state;
    return action == ACTION_TINT     ? life->settings->tints && can_act(life, action)
           : action == ACTION_TRAIL  ? life->settings->shows_trail && can_act(life, action)
           : action == ACTION_FOLLOW ? life->board.follows
                                     : life->settings->introduces && can_act(life, action);
}

static void step(void *state, int32_t steps) {
    LifeState *life = state;
    life_step(&life->controller, (int64_t)steps * life->settings->stride);
}

static bool can_step(const void *state, int32_t steps) {
    return steps > 0 || has_past(state);
}

static void change_speed(void *state, int32_t by) {
    LifeState *life = state;
    life_set_speed(life->settings, life->app, life->settings->speed + by);
}

static void edit(void *state, int32_t kind) {
    life_edit(&((LifeState *)state)->controller, (PatternEdit){.kind = (PatternEditKind)kind});
}

static void turn(void *state, int32_t orientation) {
    life_edit(&((LifeState *)state)->controller,
              (PatternEdit){.kind = EDIT_TURN, .orientation = (Orientation)orientation});
}

static void choose_tool(void *state, int32_t tool) {
    ((LifeState *)state)->tools.tool = (Tool)tool;
}

static void change_state(void *state, int32_t by) {
    LifeTools *tools = &((LifeState *)state)->tools;
    life_tools_choose_state(tools, brush_state(tools->brush, &tools->controller->frame->rule) + by);
}

static bool has_states(const void *state) {
    return ((const LifeState *)state)->controller.frame->rule.states > 2;
}

static bool has_ghost(const void *state) {
    return ((const LifeState *)state)->controller.frame->has_ghost;
}

static bool has_selection(const void *state) {
    return ((const LifeState *)state)->controller.frame->has_selection;
}

static bool has_either(const void *state) {
    return has_ghost(state) || has_selection(state);
}

/* clang-format off */
static const Command GHOST_COMMANDS[] = {
    {.name = "life.place", .label = PHRASE("Place"), .tip = PHRASE("Place the pattern"), .keys = "Enter",
     .run = act, .argument = ACTION_PLACE},
    {.name = "life.open-instead", .label = PHRASE("Open instead"),
     .tip = PHRASE("Open it by itself, with its own rule"), .keys = "O", .run = act,
     .argument = ACTION_OPEN_GHOST},
    {.name = "life.drop", .label = PHRASE("Cancel"), .keys = "Esc", .run = edit, .argument = EDIT_DROP_GHOST},
    {0},
};

static const Command TURN_COMMANDS[] = {
    {.name = "life.left", .label = PHRASE("Turn anticlockwise"), .keys = "Shift+R <",
     .icon = &ICON_ANTICLOCKWISE, .run = turn, .argument = ORIENTATION_ANTICLOCKWISE},
    {.name = "life.right", .label = PHRASE("Turn clockwise"), .keys = "R >", .icon = &ICON_CLOCKWISE,
     .run = turn, .argument = ORIENTATION_CLOCKWISE},
    {.name = "life.half", .label = PHRASE("Turn upside down"), .keys = "U", .icon = &ICON_HALF_TURN,
     .run = turn, .argument = ORIENTATION_HALF},
    {.name = "life.flip-lr", .label = PHRASE("Flip left to right"), .keys = "H",
     .icon = &ICON_FLIP_LEFT_RIGHT, .run = turn, .argument = ORIENTATION_FLIP_LEFT_RIGHT},
    {.name = "life.flip-tb", .label = PHRASE("Flip top to bottom"), .keys = "V",
     .icon = &ICON_FLIP_TOP_BOTTOM, .run = turn, .argument = ORIENTATION_FLIP_TOP_BOTTOM},
    {.name = "life.transpose", .label = PHRASE("Transpose"), .keys = "T", .run = turn,
     .argument = ORIENTATION_TRANSPOSE},
    {.name = "life.step-part", .label = PHRASE("Step only these cells"), .keys = "Shift+N", .icon = &ICON_NEXT,
     .run = edit, .argument = EDIT_STEP_PART, .repeats = true},
    {0},
};

static const Command SELECTION_COMMANDS[] = {
    {.name = "life.cut", .label = PHRASE("Cut"), .keys = "Ctrl+X", .icon = &ICON_SCISSORS, .run = act,
     .argument = ACTION_CUT},
    {.name = "life.delete", .label = PHRASE("Clear the selection"), .keys = "Delete Backspace",
     .icon = &ICON_TRASH, .run = edit, .argument = EDIT_CLEAR},
    {.name = "life.crop", .label = PHRASE("Clear all but the selection"), .keys = "Shift+Delete",
     .icon = &ICON_CROP, .run = edit, .argument = EDIT_CLEAR_OUTSIDE},
    {.name = "life.shrink", .label = PHRASE("Shrink the selection to its cells"), .keys = "Shift+A",
     .icon = &ICON_SHRINK, .run = edit, .argument = EDIT_SHRINK},
    {.name = "life.nudge", .label = PHRASE("Nudge the selection"),
     .keys = "Alt+Left Alt+Right Alt+Up Alt+Down", .run = act, .argument = ACTION_NUDGE, .repeats = true},
    {.name = "life.deselect", .label = PHRASE("Select nothing"), .keys = "Esc", .icon = &ICON_CLOSE,
     .run = edit, .argument = EDIT_DESELECT},
    {0},
};

static const Command STATE_COMMANDS[] = {
    {.name = "life.next-state", .label = PHRASE("Draw with the next state"), .keys = "]", .run = change_state,
     .argument = 1, .repeats = true},
    {.name = "life.previous-state", .label = PHRASE("Draw with the previous state"), .keys = "[",
     .run = change_state, .argument = -1, .repeats = true},
    {0},
};

static const Command COMMANDS[] = {
    {.name = "life.play", .label = PHRASE("Play"), .tip = PHRASE("Play or pause"), .keys = "Space Enter",
     .icon = &ICON_PLAY, .run = act, .argument = ACTION_PLAY},
    {.name = "life.step", .label = PHRASE("Step"), .tip = PHRASE("One generation forward"), .keys = "N",
     .icon = &ICON_NEXT, .run = step, .argument = 1, .repeats = true},
    {.name = "life.back", .label = PHRASE("Back"), .tip = PHRASE("One generation back"), .keys = "B",
     .icon = &ICON_PREVIOUS, .run = step, .enabled = can_step, .argument = -1, .repeats = true},
    {.name = "life.reset", .label = PHRASE("Reset"), .tip = PHRASE("Back to before it first ran"),
     .keys = "Ctrl+R", .icon = &ICON_RESET, .run = act, .enabled = can_act, .argument = ACTION_RESET},
    {.name = "life.faster", .label = PHRASE("Faster"), .keys = "+ =", .run = change_speed, .argument = 1,
     .repeats = true},
    {.name = "life.slower", .label = PHRASE("Slower"), .keys = "-", .run = change_speed, .argument = -1,
     .repeats = true},
    {.name = "life.patterns", .label = PHRASE("Patterns"), .tip = PHRASE("Choose a well-known pattern"),
     .keys = "P", .icon = &ICON_PATTERNS, .run = act, .argument = ACTION_LIBRARY},
    {.name = "life.go-to", .label = PHRASE("Go to generation…"), .keys = "G", .run = act,
     .argument = ACTION_GO_TO, .in_menu = true, .starts_group = true},
    {.name = "life.stride", .label = PHRASE("Step size…"), .keys = "Shift+G", .run = act,
     .argument = ACTION_STRIDE, .in_menu = true},
    {.name = "life.last-edit", .label = PHRASE("Back to the last edit"), .keys = "Shift+B", .run = act,
     .enabled = can_act, .argument = ACTION_LAST_EDIT, .in_menu = true},
    {.name = "life.restart", .label = PHRASE("Make this generation 0"), .run = act, .enabled = can_act,
     .argument = ACTION_RESTART, .in_menu = true},
    {.name = "life.trail", .label = PHRASE("Show trails"),
     .tip = PHRASE("Show where cells have been, and colour them by age"), .keys = "Shift+T", .run = act,
     .enabled = can_act, .checked = is_on, .argument = ACTION_TRAIL, .in_menu = true, .starts_group = true},
    {.name = "life.introduction", .label = PHRASE("Show the four rules"), .run = act, .enabled = can_act,
     .checked = is_on, .argument = ACTION_INTRODUCTION, .in_menu = true},
    {.name = "life.random-as", .label = PHRASE("Random fill…"), .run = act, .argument = ACTION_RANDOM_AS,
     .in_menu = true, .starts_group = true},
    {.name = "life.search-soups", .label = PHRASE("Search soups…"),
     .tip = PHRASE("Run many random soups, and list what they leave"), .keys = "Shift+S", .run = act,
     .argument = ACTION_SEARCH, .in_menu = true},
    {.name = "life.rule", .label = PHRASE("Rule and edges…"), .keys = "E", .run = act,
     .argument = ACTION_RULE},
    {.name = "life.follow", .label = PHRASE("Follow the pattern"), .keys = "Shift+F", .run = act,
     .checked = is_on, .argument = ACTION_FOLLOW},
    {.name = "life.tint", .label = PHRASE("Show what changes"),
     .tip = PHRASE("Mark the cells about to be born and to die"), .keys = "C", .run = act, .checked = is_on,
     .enabled = can_act, .argument = ACTION_TINT},
    {.name = "life.notes", .label = PHRASE("About this pattern…"), .keys = "I", .icon = &ICON_FILE,
     .run = act, .enabled = can_act, .argument = ACTION_NOTES},
    {.name = "life.edit-notes", .label = PHRASE("Name, author and comments…"), .keys = "Shift+I", .run = act,
     .argument = ACTION_EDIT_NOTES, .in_menu = true, .starts_group = true},
    {.name = "life.animation", .label = PHRASE("Export an animation…"), .keys = "Ctrl+Shift+E", .run = act,
     .argument = ACTION_ANIMATION, .in_menu = true},
    {.name = "life.screenshot", .label = PHRASE("Export the view in colour…"), .run = act,
     .argument = ACTION_SCREENSHOT, .in_menu = true},
    {.name = "life.picture", .label = PHRASE("Export in black and white…"),
     .tip = PHRASE("Export the selection or the view as PNG"), .keys = "Ctrl+E", .run = act,
     .argument = ACTION_PICTURE, .in_menu = true},
    {.name = "life.answer", .label = PHRASE("Copy answer"),
     .tip = PHRASE("Copy the starting matrix after one step"), .keys = "Ctrl+Shift+C", .icon = &ICON_COPY,
     .run = act, .enabled = can_act, .argument = ACTION_ANSWER},
    {.name = "life.code", .label = PHRASE("Copy the object's apgcode"), .keys = "A", .icon = &ICON_COPY,
     .run = act, .enabled = can_act, .argument = ACTION_CODE},
    {.name = "life.draw", .label = PHRASE("Draw"), .tip = PHRASE("Dragging draws"), .keys = "D",
     .run = choose_tool, .argument = TOOL_DRAW},
    {.name = "life.select", .label = PHRASE("Select"), .tip = PHRASE("Dragging selects"), .keys = "S",
     .run = choose_tool, .argument = TOOL_SELECT},
    {.name = "life.move", .label = PHRASE("Move"), .tip = PHRASE("Dragging moves the view"), .keys = "M",
     .run = choose_tool, .argument = TOOL_MOVE},
    {.name = "life.toggle", .label = PHRASE("Toggle the cell at the cursor"), .keys = "X", .run = act,
     .argument = ACTION_TOGGLE},
    {.name = "life.select-all", .label = PHRASE("Select all"), .keys = "Ctrl+A", .run = edit,
     .argument = EDIT_SELECT_ALL},
    {.name = "life.extend", .label = PHRASE("Select from the cursor"),
     .keys = "Shift+Left Shift+Right Shift+Up Shift+Down", .run = act, .argument = ACTION_EXTEND, .repeats = true},
    {.name = "life.clear", .label = PHRASE("Clear"), .tip = PHRASE("Clear the selection, or the whole board"),
     .icon = &ICON_TRASH, .run = edit, .argument = EDIT_CLEAR},
    {.name = "life.random", .label = PHRASE("Random"),
     .tip = PHRASE("Fill the selection or the board at random"), .keys = "Ctrl+Shift+R", .icon = &ICON_DIE,
     .run = act, .argument = ACTION_RANDOM},
    {0},
};
/* clang-format on */

static const Gesture GESTURES[] = {
    {PHRASE("Toggle a cell"), PHRASE("Click")},
    {PHRASE("Paint"), PHRASE("Drag")},
    {PHRASE("Select"), PHRASE("Shift+drag")},
    {PHRASE("Move the view"), PHRASE("Right or middle drag")},
    {0},
};

const CommandContext LIFE_CONTEXTS[] = {
    LESSON_CONTEXT(true),
    {.title = PHRASE("Placing a pattern"), .active = has_ghost, .commands = GHOST_COMMANDS},
    {.title = PHRASE("Turning a selection or a paste"), .active = has_either, .commands = TURN_COMMANDS},
    {.title = PHRASE("With a selection"), .active = has_selection, .commands = SELECTION_COMMANDS},
    {.title = PHRASE("With more than two states"), .active = has_states, .commands = STATE_COMMANDS},
    LEARNING_CONTEXT,
    {.title = PHRASE("Life"), .commands = COMMANDS, .gestures = GESTURES},
    {0},
};
