#include "ui/input/events.h"

#include "ui/input/keyboard.h"

#include <SDL.h>
#include <math.h>

static void forget_last(Events *events) {
    if (events->last.type == SDL_DROPFILE || events->last.type == SDL_DROPTEXT) {
        SDL_free(events->last.drop.file);
    }
#if SDL_VERSION_ATLEAST(2, 0, 22)
    if (events->last.type == SDL_TEXTEDITING_EXT) {
        SDL_free(events->last.editExt.text);
    }
#endif
    if (events->last.type == SDL_DROPCOMPLETE) {
        buffer_free(&events->dropped_text);
    }
    events->last.type = SDL_FIRSTEVENT;
}

void events_free(Events *events) {
    forget_last(events);
    buffer_free(&events->dropped_text);
}

static Point in_points(float factor, int32_t x, int32_t y) {
    return (Point){((float)x + 0.5F) * factor, ((float)y + 0.5F) * factor};
}

static void translate_button(const SDL_MouseButtonEvent *event, float factor, Input *input) {
    if (event->button <= SDL_BUTTON_RIGHT) {
        input->kind = event->state == SDL_PRESSED ? INPUT_PRESS : INPUT_RELEASE;
        input->button = (MouseButton)SDL_BUTTON(event->button);
        input->point = in_points(factor, event->x, event->y);
        input->clicks = event->clicks;
    }
}

static InputKind window_event_kind(const SDL_WindowEvent *event) {
    switch (event->event) {
    case SDL_WINDOWEVENT_LEAVE: return INPUT_LEAVE;
    case SDL_WINDOWEVENT_FOCUS_LOST: return INPUT_FOCUS_LOST;
    default: return INPUT_NONE;
    }
}

static Input translate(Events *events, float factor) {
    const SDL_Event *event = &events->last;
    Input input = {.modifiers = keyboard_modifiers(SDL_GetModState())};
    switch (event->type) {
    case SDL_QUIT: return (Input){.kind = INPUT_QUIT};
    case SDL_WINDOWEVENT: return (Input){.kind = window_event_kind(&event->window)};
    case SDL_TEXTINPUT: return (Input){.kind = INPUT_TEXT, .text = event->text.text};
    case SDL_TEXTEDITING: return (Input){.kind = INPUT_COMPOSE, .text = event->edit.text};
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT: return (Input){.kind = INPUT_COMPOSE, .text = event->editExt.text};
#endif
    case SDL_DROPFILE: return (Input){.kind = INPUT_DROP_FILE, .text = event->drop.file};
    case SDL_DROPTEXT: buffer_printf(&events->dropped_text, "%s\n", event->drop.file); break;
    case SDL_DROPCOMPLETE:
        return (Input){.kind = events->dropped_text.size > 0 && !events->dropped_text.failed ? INPUT_DROP_TEXT
                                                                                             : INPUT_NONE,
                       .text = buffer_text(&events->dropped_text)};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: translate_button(&event->button, factor, &input); break;
    case SDL_MOUSEMOTION:
        input.kind = INPUT_MOVE;
        input.point = in_points(factor, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEWHEEL:
        input.kind = INPUT_WHEEL;
        input.notches = event->wheel.preciseY;
        break;
    case SDL_KEYDOWN:
        input.kind =
            keyboard_translate(event->key.keysym, keyboard_layout(), &input) ? INPUT_KEY : INPUT_NONE;
        input.repeated = event->key.repeat != 0;
        break;
    default: break;
    }
    return input;
}

bool events_next(Events *events, double seconds, float points_per_unit, Input *input) {
    forget_last(events);
    const int milliseconds = isinf(seconds) ? -1 : (int)ceil(CLAMP(seconds, 0, 3600) * 1000);
    if (!SDL_WaitEventTimeout(&events->last, milliseconds)) {
        events->last.type = SDL_FIRSTEVENT;
        return false;
    }
    if (events->last.type == SDL_USEREVENT) {
        events->wake_pending = false;
    }
    *input = translate(events, points_per_unit);
    return true;
}

void events_wake(Events *events) {
    if (!atomic_exchange(&events->wake_pending, true)) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    }
}
