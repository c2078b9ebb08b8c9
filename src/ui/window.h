/* The one SDL window: its size, its pixels and its input. */
#pragma once

#include "core/base/error.h"
#include "ui/draw/canvas.h"
#include "ui/input/input.h"

#define WINDOW_LEAST_WIDTH 800.0F
#define WINDOW_LEAST_HEIGHT 560.0F

typedef struct Window Window;

/* `size` is in points. `scale` is pixels per point, or 0 to follow the desktop. */
Window *window_open(Point size, bool maximized, float scale, Error *error);
void window_close(Window *window);

/* Waits up to `seconds`, which may be INFINITY, and returns false if nothing came. `input->text` is good
 * until the next call. */
bool window_next_input(Window *window, double seconds, Input *input);
/* From any thread: ends the wait with INPUT_NONE. */
void window_wake(Window *window);

/* As large as the window now is. Its pixels are NULL if there is no memory for them. */
Canvas window_canvas(Window *window);
void window_present(Window *window);

void window_set_title(Window *window, const char *title);
/* It is held to the largest at which the smallest window fits the screen. */
void window_set_scale(Window *window, float scale);
float window_largest_scale(const Window *window);
void window_toggle_full_screen(Window *window);
/* In points. False while the window is maximised or fills the screen. */
bool window_normal_size(const Window *window, Point *size);
bool window_is_maximized(const Window *window);

/* An input method may work only while a text field has the focus, or it would eat the keys. NULL stops it. */
void window_set_text_input(Window *window, const Rect *caret);
