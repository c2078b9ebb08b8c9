/* The toolkit's state. It is immediate: the whole window is described again on every pass, and a widget is a
 * function that draws itself and says what the user did to it.
 *
 * A pass either handles one input and draws nothing, or draws and has no input. */
#pragma once

#include "ui/draw/icon.h"
#include "ui/draw/theme.h"
#include "ui/text/fonts.h"
#include "ui/window.h"

/* Tells a widget from all others, from pass to pass. */
typedef uint64_t UiId;
#define UI_NO_ID ((UiId)0)

UiId ui_id(const char *name);
UiId ui_id_at(UiId group, size_t index);

/* Only the topmost layer in use gets input. */
typedef enum UiLayer { UI_LAYER_WINDOW, UI_LAYER_DIALOG, UI_LAYER_MENU } UiLayer;

typedef struct UiWidget {
    UiId id;
    Rect rect;
} UiWidget;

typedef struct UiMenu UiMenu;

typedef struct UiTooltip {
    UiId owner;     /* whose delay is running */
    UiId wanted_by; /* in this pass */
    double due;
    Rect anchor;
    const char *text; /* NULL unless its owner asked in this pass */
    const char *keys;
} UiTooltip;

enum { UI_MAX_WIDGETS = 256 };

typedef struct Ui {
    Window *window;
    Fonts *fonts;
    SpriteCache icons;
    const Catalog *catalog;
    Theme theme;
    bool animations;

    Canvas canvas;
    Rect bounds;
    Input input; /* INPUT_NONE once a widget has used it */
    double now;  /* seconds */
    double next_frame;

    Point pointer;    /* far away while outside the window */
    uint32_t buttons; /* held down */
    UiLayer layer;
    UiLayer input_layer;
    bool has_dialog;
    UiId held;  /* the widget that the left button went down on */
    UiId focus; /* UI_NO_ID leaves the keyboard with the grid */
    bool focus_moved;
    bool focus_shown; /* once the keyboard has moved it */
    bool typing;      /* a text field has the focus */
    Rect caret;
    UiWidget widgets[UI_MAX_WIDGETS]; /* those that can take the focus, in Tab order */
    size_t widget_count;
    UiMenu *menu;
    UiTooltip tooltip;

    char **texts; /* made in this pass, and freed before the next */
    size_t text_count;
    size_t text_capacity;

    /* Lets a test read the window: told each text that is drawn, where, and whether it had to be shortened.
     */
    void (*reader)(Span text, Rect rect, bool shortened);
} Ui;

/* Asks for a frame at that time. It holds until the next frame is drawn, so ask on every pass. */
void ui_redraw_at(Ui *ui, double time);
/* Eases from 0 to 1 over `duration` seconds from `start`, asking for frames. Always 1 with animations off. */
float ui_animation(Ui *ui, double start, double duration);

Color ui_color(const Ui *ui, ColorRole role);
void ui_icon(Ui *ui, Rect rect, const Icon *icon, Color color);
/* The shadow, fill and border of anything that floats above the window. */
void ui_popup_frame(Ui *ui, Rect rect, float radius);

/* A sentence in the user's language, good until the next pass. */
#define SAY(ui, ...) ui_say(ui, MESSAGE(__VA_ARGS__))
const char *ui_say(Ui *ui, Message message);
const char *ui_phrase(Ui *ui, MessageId phrase);
/* Takes over the buffer's text, and keeps it until the next pass. */
const char *ui_keep(Ui *ui, Buffer *text);

/* For making widgets. */

typedef struct Interaction {
    bool hovered;
    bool held;    /* the left button went down on it, and is still down */
    bool pressed; /* it went down just now */
    bool clicked; /* it came up on it, or Space or Enter was pressed with the focus here */
    bool focused;
} Interaction;

/* Makes `rect` clickable, and a stop for Tab. A click does not move the focus. */
Interaction ui_interact(Ui *ui, UiId id, Rect rect);
/* The same for the pointer alone. */
Interaction ui_interact_by_pointer(Ui *ui, UiId id, Rect rect);
bool ui_is_pointing_at(const Ui *ui, Rect rect);
/* Uses up the input if it is one of `keys`, and this layer is on top. */
bool ui_take_key(Ui *ui, const char *keys);
void ui_use_input(Ui *ui);
void ui_set_focus(Ui *ui, UiId id);
/* Rings `rect` if the keyboard brought the focus to it. */
void ui_focus_ring(Ui *ui, Interaction interaction, Rect rect, float radius);
