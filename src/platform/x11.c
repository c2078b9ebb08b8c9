/* Xlib is opened at run time, as SDL opens it, so that the program also starts where there is none. */
#include "platform/x11.h"

#ifdef GRIDPLAY_X11

#include "platform/system.h"

#include <X11/Xlib.h>
#include <dlfcn.h>
#include <poll.h>
#include <string.h>

/* clang-format off */
#define FUNCTIONS(EACH) \
    EACH(XOpenDisplay) EACH(XCloseDisplay) EACH(XResourceManagerString) EACH(XInternAtom) \
    EACH(XCreateSimpleWindow) EACH(XSelectInput) EACH(XConvertSelection) EACH(XPending) EACH(XNextEvent) \
    EACH(XGetWindowProperty) EACH(XFree) EACH(XSetErrorHandler)
/* clang-format on */
#define DECLARE(name) __typeof__(name) *(name);
#define FIND(name) found = found && find_function(x11->library, #name, &x11->name);

/* A connection of our own, apart from SDL's. */
typedef struct X11 {
    void *library;
    Display *display;
    FUNCTIONS(DECLARE)
} X11;

static bool find_function(void *library, const char *name, void *function_address) {
    void *found = dlsym(library, name);
    memcpy(function_address, &found, sizeof found);
    return found != NULL;
}

static bool open_library(X11 *x11) {
    *x11 = (X11){.library = dlopen("libX11.so.6", RTLD_LAZY | RTLD_NODELETE)};
    bool found = x11->library != NULL;
    FUNCTIONS(FIND)
    return found;
}

static bool connect_to_server(X11 *x11) {
    x11->display = open_library(x11) ? x11->XOpenDisplay(NULL) : NULL;
    return x11->display != NULL;
}

static void disconnect(const X11 *x11) {
    if (x11->display) {
        x11->XCloseDisplay(x11->display);
    }
    if (x11->library) {
        dlclose(x11->library);
    }
}

static int ignore_error(Display *display, XErrorEvent *event) {
    (void)display, (void)event;
    return 0;
}

void x11_ignore_errors(void) {
    X11 x11;
    if (open_library(&x11)) {
        x11.XSetErrorHandler(ignore_error);
    }
    disconnect(&x11);
}

static float scale_from_resources(const char *resources) {
    const float usual_dpi = 96;
    LineScanner lines = {.rest = span_of(resources ? resources : "")};
    int64_t dpi = 0;
    for (Span line; lines_next(&lines, &line);) {
        if (span_take(&line, "Xft.dpi:") && span_take_integer(&line, &dpi)) {
            return (float)dpi / usual_dpi;
        }
    }
    return 1;
}

float x11_scale(void) {
    X11 x11;
    const float scale =
        connect_to_server(&x11) ? scale_from_resources(x11.XResourceManagerString(x11.display)) : 1;
    disconnect(&x11);
    return scale;
}

/* The owner puts the text in a property of our window. For a long one it first puts INCR there, and then each
 * part once we have deleted the last; an empty part ends it. */
typedef struct Transfer {
    X11 x11;
    Window window;
    Atom property;
    void (*answer)(void);
} Transfer;

static Atom atom(const X11 *x11, const char *name) {
    return x11->XInternAtom(x11->display, name, False);
}

static bool await_event(const Transfer *transfer, int type) {
    const double patience_seconds = 2;
    const X11 *x11 = &transfer->x11;
    for (const double deadline = system_seconds() + patience_seconds; system_seconds() < deadline;) {
        XEvent event;
        if (x11->XPending(x11->display) == 0) {
            transfer->answer();
            poll(&(struct pollfd){.fd = ConnectionNumber(x11->display), .events = POLLIN}, 1, 2);
        } else if (x11->XNextEvent(x11->display, &event) == 0 && event.type == type &&
                   (type != PropertyNotify || event.xproperty.state == PropertyNewValue)) {
            return true;
        }
    }
    return false;
}

/* Appends the property if it is text, deletes it, and returns its type. */
static Atom take_property(const Transfer *transfer, Buffer *text) {
    const X11 *x11 = &transfer->x11;
    Atom type = None;
    int bits = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char *data = NULL;
    x11->XGetWindowProperty(x11->display, transfer->window, transfer->property, 0, INT32_MAX / 4, True,
                            AnyPropertyType, &type, &bits, &count, &left, &data);
    if (bits == 8) {
        buffer_add(text, (Span){(const char *)data, count});
    }
    x11->XFree(data);
    return type;
}

/* Text that is cut short, or past the limit, counts as none. */
static void take_parts(const Transfer *transfer, size_t limit, Buffer *text) {
    const size_t start = text->size;
    while (text->size - start <= limit && await_event(transfer, PropertyNotify)) {
        const size_t before = text->size;
        take_property(transfer, text);
        if (text->size == before) {
            return;
        }
    }
    buffer_truncate(text, start);
}

static bool take_clipboard(Transfer *transfer, size_t limit, Buffer *text) {
    const X11 *x11 = &transfer->x11;
    transfer->window =
        x11->XCreateSimpleWindow(x11->display, DefaultRootWindow(x11->display), 0, 0, 1, 1, 0, 0, 0);
    transfer->property = atom(x11, "GRIDPLAY_PASTE");
    x11->XSelectInput(x11->display, transfer->window, PropertyChangeMask);
    x11->XConvertSelection(x11->display, atom(x11, "CLIPBOARD"), atom(x11, "UTF8_STRING"), transfer->property,
                           transfer->window, CurrentTime);
    const Atom type = await_event(transfer, SelectionNotify) ? take_property(transfer, text) : None;
    if (type == atom(x11, "INCR")) {
        take_parts(transfer, limit, text);
    }
    return type != None;
}

bool x11_add_clipboard(size_t limit, void (*answer)(void), Buffer *text) {
    Transfer transfer = {.answer = answer};
    const bool done = connect_to_server(&transfer.x11) && take_clipboard(&transfer, limit, text);
    disconnect(&transfer.x11);
    return done;
}

#else

void x11_ignore_errors(void) {
}

float x11_scale(void) {
    return 1;
}

bool x11_add_clipboard(size_t limit, void (*answer)(void), Buffer *text) {
    (void)limit, (void)answer, (void)text;
    return false;
}

#endif
