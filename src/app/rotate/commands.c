#include "app/rotate/commands.h"

#include "app/lesson/commands.h"
#include "app/rotate/dialogs/size.h"
#include "app/rotate/dialogs/word.h"
#include "app/rotate/output.h"
#include "core/formats/rotate/fu.h"

/* The side of one module of a chained LED display. */
enum { BLOCK_SIDE = 8 };

typedef enum Action {
    ACTION_TOGGLE,
    ACTION_WORD,
    ACTION_RESIZE,
    ACTION_EDIT_MENU,
    ACTION_LESSON,
    ACTION_MAKE_EXERCISE,
} Action;

typedef enum Side { SIDE_LEFT, SIDE_RIGHT, SIDE_TOP, SIDE_BOTTOM } Side;

static const Icon ICON_WORD = {.lines = "M5 20 12 4 19 20 M7.7 14.5 16.3 14.5"};
static const Icon ICON_PENCIL = {.lines = "M4 20 5 15 16 4 20 8 9 19 Z M13.5 6.5 17.5 10.5"};
static const Icon ICON_LINE = {.lines = "M5 19 19 5"};
static const Icon ICON_RECTANGLE = {.lines = "M4 6 20 6 20 18 4 18 Z"};
static const Icon ICON_FILL = {.lines = "M9 3 17 11 10 18 3 11 10 4",
                               .solids = "M5 12 15 12 10 17 Z O20 18 1.2"};

static const char *const EDIT_MENU[] = {
    "rotate.pencil",
    "rotate.line",
    "rotate.rectangle",
    "rotate.flood",
    NULL,
    "rotate.resize",
    "rotate.crop",
    "rotate.invert",
    "rotate.transpose",
    NULL,
    "rotate.shift-left",
    "rotate.shift-right",
    "rotate.shift-up",
    "rotate.shift-down",
    NULL,
    "rotate.blocks-left",
    "rotate.blocks-right",
    "rotate.blocks-half",
    "rotate.blocks-flip-lr",
    "rotate.blocks-flip-tb",
};

static void act(void *state, int32_t action) {
    RotateDocument *rotate = state;
    const Document *document = rotate->editing.document;
    switch ((Action)action) {
    case ACTION_TOGGLE: figure_view_act_at_cursor(&rotate->view); break;
    case ACTION_WORD: word_dialog_show(&rotate->editing, document->shared); break;
    case ACTION_RESIZE: resize_dialog_show(&rotate->editing); break;
    case ACTION_EDIT_MENU:
        app_command_menu(document->app, rotate->panel.edit_button, EDIT_MENU, COUNT_OF(EDIT_MENU));
        break;
    case ACTION_LESSON: lesson_player_open(&rotate->tutor.player); break;
    case ACTION_MAKE_EXERCISE: editing_make_exercise(&rotate->editing); break;
    }
}

static void turn(void *state, int32_t move) {
    Editing *editing = rotate_editing(state);
    editing_turn(editing, (Orientation)move);
    if (move == ORIENTATION_HALF && symmetry_has(editing_symmetry(editing), ORIENTATION_HALF)) {
        app_notice(editing->document->app, MESSAGE("{0}: no need to turn it", FU_UNCHANGED));
    }
}

static void turn_blocks(void *state, int32_t move) {
    editing_reshape(rotate_editing(state),
                    (Reshape){.kind = RESHAPE_BLOCKS, .orientation = (Orientation)move, .block = BLOCK_SIDE});
}

static void reshape(void *state, int32_t kind) {
    editing_reshape(rotate_editing(state), (Reshape){.kind = (ReshapeKind)kind});
}

static void shift(void *state, int32_t side) {
    static const Cell offsets[] = {
        [SIDE_LEFT] = {-1, 0}, [SIDE_RIGHT] = {1, 0}, [SIDE_TOP] = {0, -1}, [SIDE_BOTTOM] = {0, 1}};
    editing_reshape(rotate_editing(state), (Reshape){.kind = RESHAPE_SHIFT, .offset = offsets[side]});
}

static void choose_tool(void *state, int32_t tool) {
    RotateDocument *rotate = state;
    editing_end_stroke(&rotate->editing);
    rotate->view.tool = (Tool)tool;
}

static bool is_tool(const void *state, int32_t tool) {
    return ((const RotateDocument *)state)->view.tool == (Tool)tool;
}

static bool can_act(const void *state, int32_t action) {
    const Editing *editing = &((const RotateDocument *)state)->editing;
    return action == ACTION_LESSON
               ? !tutor_in_lesson(state)
               : !editing_is_exercise(editing) && output_can_hold(editing_figure(editing), FORMAT_FU);
}

#define TURN(name, label, tip, keys, icon, move) \
    { name, label, tip, keys, icon, .run = turn, .argument = (move) }
#define TURN_BLOCKS(name, label, key, move) \
    { name, label, .keys = (key), .run = turn_blocks, .argument = (move) }
#define TOOL(name, label, key, picture, tool)                                                  \
    {                                                                                          \
        name, label, .keys = (key), .icon = (picture), .run = choose_tool, .checked = is_tool, \
                     .argument = (tool)                                                        \
    }
#define SHIFT(name, label, key, side) \
    { name, label, .keys = (key), .run = shift, .argument = (side), .repeats = true }

static const Command TURNS[] = {
    TURN("rotate.right", PHRASE("Right"), PHRASE("Turn right (clockwise)"), "R >", &ICON_CLOCKWISE,
         ORIENTATION_CLOCKWISE),
    TURN("rotate.left", PHRASE("Left"), PHRASE("Turn left (anticlockwise)"), "Shift+R <", &ICON_ANTICLOCKWISE,
         ORIENTATION_ANTICLOCKWISE),
    TURN("rotate.half", PHRASE("180°"), PHRASE("Turn upside down"), "U", &ICON_HALF_TURN, ORIENTATION_HALF),
    TURN("rotate.flip-lr", PHRASE("Flip left-right"), NULL, "H", &ICON_FLIP_LEFT_RIGHT,
         ORIENTATION_FLIP_LEFT_RIGHT),
    TURN("rotate.flip-tb", PHRASE("Flip top-bottom"), NULL, "V", &ICON_FLIP_TOP_BOTTOM,
         ORIENTATION_FLIP_TOP_BOTTOM),
    {.name = "rotate.transpose",
     .label = PHRASE("Transpose"),
     .keys = "T",
     .run = turn,
     .argument = ORIENTATION_TRANSPOSE},
    TURN_BLOCKS("rotate.blocks-right", PHRASE("Turn each 8×8 block right"), "Alt+R", ORIENTATION_CLOCKWISE),
    TURN_BLOCKS("rotate.blocks-left", PHRASE("Turn each 8×8 block left"), "Alt+Shift+R",
                ORIENTATION_ANTICLOCKWISE),
    TURN_BLOCKS("rotate.blocks-half", PHRASE("Turn each 8×8 block upside down"), "Alt+U", ORIENTATION_HALF),
    TURN_BLOCKS("rotate.blocks-flip-lr", PHRASE("Flip each 8×8 block left-right"), "Alt+H",
                ORIENTATION_FLIP_LEFT_RIGHT),
    TURN_BLOCKS("rotate.blocks-flip-tb", PHRASE("Flip each 8×8 block top-bottom"), "Alt+V",
                ORIENTATION_FLIP_TOP_BOTTOM),
    {.name = "rotate.start-lesson", .keys = "N", .run = act, .enabled = can_act, .argument = ACTION_LESSON},
    {.name = "rotate.make-exercise",
     .label = PHRASE("Make this figure an exercise"),
     .run = act,
     .enabled = can_act,
     .argument = ACTION_MAKE_EXERCISE,
     .in_menu = true},
    {0},
};

static const Command EDITS[] = {
    {.name = "rotate.toggle",
     .label = PHRASE("Toggle the cell at the cursor"),
     .keys = "X",
     .run = act,
     .argument = ACTION_TOGGLE},
    TOOL("rotate.pencil", PHRASE("Pencil"), "P", &ICON_PENCIL, TOOL_PENCIL),
    TOOL("rotate.line", PHRASE("Line{#tool}"), "D", &ICON_LINE, TOOL_LINE),
    TOOL("rotate.rectangle", PHRASE("Rectangle"), "O", &ICON_RECTANGLE, TOOL_RECTANGLE),
    TOOL("rotate.flood", PHRASE("Fill{#tool}"), "G", &ICON_FILL, TOOL_FILL),
    {.name = "rotate.word",
     .label = PHRASE("Character"),
     .tip = PHRASE("Draw a character or a word"),
     .keys = "C",
     .icon = &ICON_WORD,
     .run = act,
     .argument = ACTION_WORD},
    {.name = "rotate.clear",
     .label = PHRASE("Clear"),
     .keys = "Delete",
     .icon = &ICON_TRASH,
     .run = reshape,
     .argument = RESHAPE_CLEAR},
    {.name = "rotate.edit",
     .label = PHRASE("Edit"),
     .tip = PHRASE("Draw shapes, resize, crop, invert, shift, or turn blocks"),
     .keys = "E",
     .run = act,
     .argument = ACTION_EDIT_MENU},
    {.name = "rotate.resize", .label = PHRASE("Resize…"), .keys = "S", .run = act, .argument = ACTION_RESIZE},
    {.name = "rotate.crop",
     .label = PHRASE("Crop to content"),
     .keys = "K",
     .run = reshape,
     .argument = RESHAPE_CROP},
    {.name = "rotate.invert",
     .label = PHRASE("Invert"),
     .keys = "I",
     .run = reshape,
     .argument = RESHAPE_INVERT},
    SHIFT("rotate.shift-left", PHRASE("Shift left"), "Shift+Left", SIDE_LEFT),
    SHIFT("rotate.shift-right", PHRASE("Shift right"), "Shift+Right", SIDE_RIGHT),
    SHIFT("rotate.shift-up", PHRASE("Shift up"), "Shift+Up", SIDE_TOP),
    SHIFT("rotate.shift-down", PHRASE("Shift down"), "Shift+Down", SIDE_BOTTOM),
    {0},
};

static const Gesture GESTURES[] = {
    {PHRASE("Toggle a cell"), PHRASE("Click")},
    {PHRASE("Paint"), PHRASE("Drag")},
    {PHRASE("Erase"), PHRASE("Right button")},
    {0},
};

const CommandContext ROTATE_CONTEXTS[] = {
    LESSON_CONTEXT(false),
    LEARNING_CONTEXT,
    {.title = PHRASE("Copy as"), .commands = ROTATE_COPY_COMMANDS},
    {.title = PHRASE("Arrays and glyphs"), .commands = ROTATE_ARRAY_COMMANDS},
    {.title = PHRASE("The figure"), .commands = EDITS, .gestures = GESTURES},
    {.title = PHRASE("Turning"), .commands = TURNS},
    {0},
};
