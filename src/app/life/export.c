#include "app/life/export.h"

#include "app/documents/saving.h"
#include "core/formats/life/stored.h"
#include "core/life/engine/generations.h"
#include "io/pattern_file.h"
#include "io/png.h"
#include "ui/clipboard.h"

#include <math.h>
#include <stdlib.h>

enum { PICTURE_SIDE = 1024, LARGEST_PICTURE_SIDE = 8192, LARGEST_PICTURE_CELL = 16 };

/* A capture, and what is to be made of it on a job's thread. */
typedef struct Export Export;
typedef bool Encoder(Export *export, PatternDocument *document, Buffer *out, Error *error);

struct Export {
    LifeController *controller;
    Capture *capture;
    Encoder *encode;
    PatternContext context;
    Format format;
    Viewport viewport;
    int32_t zoom;
    AnimationPlan animation;
    size_t size_limit; /* of a copy */
    bool too_large_to_copy;
    RequestId cut; /* that cleared the cells being copied; or 0 */
};

static bool write_export(void *data, const Host *host, Buffer *out, Error *error) {
    Export *export = data;
    PatternDocument *document =
        worker_await_capture(export->controller->worker, export->capture, host, error);
    export->context = (PatternContext){document ? document->store : NULL, host, .size_limit = CONTENT_LIMIT};
    const bool done = document && export->encode(export, document, out, error);
    export->context.warning = done ? export->context.warning : (Message){0};
    return done;
}

static bool save_selection(void *state, Format format, Snapshot *snapshot, Error *error);

/* Cells that were cut come back, since the clipboard does not have them. */
static void offer_to_save(LifeController *controller, RequestId cut) {
    static const Saver saver = {life_save_choices, save_selection};
    if (cut != 0 && cut == controller->last_request) {
        life_undo(controller, DIRECTION_UNDO);
    }
    document_offer_to_save(controller->document, &saver);
}

static void release_export(void *data) {
    Export *export = data;
    if (export->too_large_to_copy) {
        offer_to_save(export->controller, export->cut);
    } else {
        life_warn(export->controller->document->app, &export->context.warning);
    }
    ref_release(export->capture);
    free(export);
}

static bool start_export(LifeState *life, CopyScope scope, Export wanted, Snapshot *snapshot, Error *error) {
    Export *export = malloc_or_fail(sizeof *export, error);
    wanted.controller = &life->controller;
    wanted.capture = export ? worker_capture(life->controller.worker, scope, error) : NULL;
    if (!wanted.capture) {
        free(export);
        return false;
    }
    *export = wanted;
    *snapshot = (Snapshot){export, write_export, release_export};
    return true;
}

static bool encode_file(Export *export, PatternDocument *document, Buffer *out, Error *error) {
    return pattern_encode(&export->context, export->format, &document->pattern, out, error);
}

static const MessageId FORMAT_LABELS[PATTERN_FORMAT_COUNT] = {
    PHRASE("RLE"),       PHRASE("Plaintext"), PHRASE("Life 1.05"),       PHRASE("Life 1.06"),
    PHRASE("Macrocell"), PHRASE("Matrix"),    PHRASE("Rows of numbers"), PHRASE("PNG picture"),
};

/* RLE grows with the cells, so a vast pattern is offered as a macrocell first. */
size_t life_save_choices(const void *state, SaveChoice choices[MAX_SAVE_CHOICES]) {
    const Frame *frame = ((const LifeState *)state)->controller.frame;
    const Format usual = frame->population > CONTENT_LIMIT / 16
                             ? FORMAT_MACROCELL
                             : pattern_usual_format(&frame->source->notes, &frame->rule);
    size_t count = 1;
    for (size_t i = 0; i < PATTERN_FORMAT_COUNT; i++) {
        choices[PATTERN_FORMATS[i] == usual ? 0 : count++] =
            (SaveChoice){FORMAT_LABELS[i], PATTERN_FORMATS[i]};
    }
    return count;
}

bool life_save(void *state, Format format, Snapshot *snapshot, Error *error) {
    return start_export(state, COPY_PATTERN, (Export){.encode = encode_file, .format = format}, snapshot,
                        error);
}

static bool save_selection(void *state, Format format, Snapshot *snapshot, Error *error) {
    return start_export(state, COPY_SELECTION, (Export){.encode = encode_file, .format = format}, snapshot,
                        error);
}

static bool encode_copy(Export *export, PatternDocument *document, Buffer *out, Error *error) {
    export->context.size_limit = export->size_limit;
    if (pattern_write(&export->context,
                      pattern_usual_format(&document->pattern.notes, &document->pattern.state.rule),
                      &document->pattern, out, error)) {
        return true;
    }
    export->too_large_to_copy = error->kind == ERROR_INPUT;
    return export->too_large_to_copy && error_cancelled(error);
}

bool life_copy(void *state, Snapshot *snapshot, Error *error) {
    return start_export(state, COPY_SELECTION,
                        (Export){.encode = encode_copy, .size_limit = clipboard_limit()}, snapshot, error);
}

void life_cut(LifeState *life) {
    Snapshot snapshot;
    Error error;
    life_set_playing(&life->controller, false);
    if (app_check(life->app, life_copy(life, &snapshot, &error), &error)) {
        life_edit(&life->controller, (PatternEdit){.kind = EDIT_CLEAR});
        ((Export *)snapshot.data)->cut = life->controller.last_request;
        document_copy_snapshot(life->controller.document, snapshot);
    }
}

static bool encode_stored(Export *export, PatternDocument *document, Buffer *out, Error *error) {
    return stored_pattern_write(document, CONTENT_LIMIT, export->context.host, out, error);
}

bool life_store(void *state, Snapshot *snapshot, Error *error) {
    return start_export(state, COPY_WITH_PAST, (Export){.encode = encode_stored}, snapshot, error);
}

/* An exercise is only its cells, so there is no warning that a matrix drops the rule. */
static bool encode_matrix(Export *export, PatternDocument *document, Buffer *out, Error *error) {
    const bool done = pattern_write(&export->context, FORMAT_MATRIX, &document->pattern, out, error);
    export->context.warning = (Message){0};
    return done;
}

static bool encode_answer(Export *export, PatternDocument *document, Buffer *out, Error *error) {
    return generations_run(document->store, &document->pattern.state, 1, ENGINE_AUTO, export->context.host,
                           error) &&
           encode_matrix(export, document, out, error);
}

bool life_take_input(void *state, Snapshot *snapshot, Error *error) {
    return start_export(state, COPY_START, (Export){.encode = encode_matrix}, snapshot, error);
}

bool life_take_answer(void *state, Snapshot *snapshot, Error *error) {
    return start_export(state, COPY_START, (Export){.encode = encode_answer}, snapshot, error);
}

static bool encode_picture(Export *export, PatternDocument *document, Buffer *out, Error *error) {
    BitGrid picture = {0};
    const bool done =
        render_picture(document->store, pattern_pictured_cells(&export->context, &document->pattern.state),
                       export->viewport, export->zoom, &picture, error) &&
        picture_write_png(&picture, export->context.host, out, error);
    bit_grid_free(&picture);
    return done;
}

/* A small selection is magnified, and a huge one shrunk. */
static Export picture_of_selection(Box box) {
    const int32_t level = box_fitting_level(box, LARGEST_PICTURE_SIDE, LARGEST_PICTURE_SIDE);
    const Int128 side = MAX(box_width(box), box_height(box));
    return (Export){.viewport = viewport_of_blocks(box_in_blocks(box, level), level),
                    .zoom = (int32_t)CLAMP(PICTURE_SIDE / side, 1, LARGEST_PICTURE_CELL)};
}

static bool save_picture(void *state, Format format, Snapshot *snapshot, Error *error) {
    (void)format;
    LifeState *life = state;
    const Frame *frame = life->controller.frame;
    const Box grid = bounds_of(&frame->rule.topology);
    Export export = {.viewport = raster_viewport(&life->board.view.camera, &grid),
                     .zoom = (int32_t)fmax(round(life->board.view.camera.zoom), 1)};
    export = frame->has_selection ? picture_of_selection(frame->selection) : export;
    export.encode = encode_picture;
    if (export.viewport.width == 0) {
        return FAIL(error, "no part of the grid is in view");
    }
    return start_export(life, COPY_SELECTION, export, snapshot, error);
}

static size_t picture_choices(const void *state, SaveChoice choices[MAX_SAVE_CHOICES]) {
    (void)state;
    choices[0] = (SaveChoice){FORMAT_LABELS[PATTERN_FORMAT_COUNT - 1], FORMAT_PNG};
    return 1;
}

void life_export_picture(LifeState *life) {
    static const Saver saver = {picture_choices, save_picture};
    const bool has_selection = life->controller.frame->has_selection;
    const MessageId title = has_selection ? PHRASE("Export the selection") : PHRASE("Export the view");
    document_export(life->controller.document, title, &saver);
}

static bool encode_animation(Export *export, PatternDocument *document, Buffer *out, Error *error) {
    return pattern_animate(document->store, &document->pattern.state, &export->animation,
                           export->context.host, out, error);
}

static bool save_animation(void *state, Format format, Snapshot *snapshot, Error *error) {
    (void)format;
    LifeState *life = state;
    return start_export(life, COPY_PATTERN,
                        (Export){.encode = encode_animation, .animation = life->animation}, snapshot, error);
}

static size_t animation_choices(const void *state, SaveChoice choices[MAX_SAVE_CHOICES]) {
    (void)state;
    choices[0] = (SaveChoice){PHRASE("Animated GIF"), FORMAT_GIF};
    return 1;
}

void life_export_animation(LifeState *life, AnimationPlan plan) {
    static const Saver saver = {animation_choices, save_animation};
    life->animation = plan;
    document_export(life->controller.document, PHRASE("Export an animation"), &saver);
}
