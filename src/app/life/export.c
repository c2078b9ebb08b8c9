/* Patterns going out: to a file, the clipboard or the store. */
#include "app/life/life.h"

#include "core/life/engine/generations.h"
#include "io/pattern_file.h"
#include "io/png.h"

#include <math.h>
#include <stdlib.h>

enum { PICTURE_SIDE = 1024, LARGEST_PICTURE_SIDE = 8192, LARGEST_PICTURE_CELL = 16 };

/* A capture, and what is to be made of it on a job's thread. */
typedef struct Export Export;
typedef bool Encoder(Export *export, PatternDocument *parcel, Buffer *out, Error *error);

struct Export {
    Life *life;
    Capture *capture;
    Encoder *encode;
    PatternContext context;
    Format format;
    Viewport viewport;
    int32_t zoom;
    bool too_large_to_copy;
};

static bool write_export(void *data, const Host *host, Buffer *out, Error *error) {
    Export *export = data;
    PatternDocument *parcel = capture_await(export->capture, host, error);
    export->context =
        (PatternContext){.store = parcel ? parcel->store : NULL, .host = host, .size_limit = CONTENT_LIMIT};
    const bool done = parcel && export->encode(export, parcel, out, error);
    export->context.warning = done ? export->context.warning : (Message){0};
    return done;
}

static bool save_selection(void *state, Format format, Snapshot *snapshot, Error *error);

/* Cells that were cut come back, since the clipboard does not have them. */
static void offer_to_save(Life *life) {
    static const Saver saver = {life_save_choices, save_selection};
    life_take_back(life, life->cut);
    document_offer_to_save(life->document, &saver);
}

static void release_export(void *data) {
    Export *export = data;
    if (export->too_large_to_copy) {
        offer_to_save(export->life);
    } else if (export->context.warning.id) {
        life_warn(export->life, &export->context.warning);
    }
    capture_release(export->capture);
    free(export);
}

static bool start_export(Life *life, CaptureKind kind, Export wanted, Snapshot *snapshot, Error *error) {
    Export *export = malloc(sizeof *export);
    wanted.life = life;
    wanted.capture = export ? capture_order(life->worker, kind, error) : NULL;
    if (!wanted.capture) {
        free(export);
        return error_out_of_memory(error);
    }
    *export = wanted;
    *snapshot = (Snapshot){export, write_export, release_export};
    return true;
}

static bool encode_file(Export *export, PatternDocument *parcel, Buffer *out, Error *error) {
    return pattern_encode(&export->context, export->format, &parcel->pattern, out, error);
}

static const MessageId FORMAT_LABELS[PATTERN_FORMAT_COUNT] = {
    PHRASE("RLE"),       PHRASE("Plaintext"), PHRASE("Life 1.05"),   PHRASE("Life 1.06"),
    PHRASE("Macrocell"), PHRASE("Matrix"),    PHRASE("PNG picture"),
};

/* RLE grows with the cells, so a vast pattern is offered as a macrocell first. */
size_t life_save_choices(const void *state, SaveChoice choices[MAX_SAVE_CHOICES]) {
    const Frame *frame = ((const Life *)state)->frame;
    const Format usual = frame->population > CONTENT_LIMIT / 16 ? FORMAT_MACROCELL : frame->format;
    size_t count = 1;
    for (size_t i = 0; i < PATTERN_FORMAT_COUNT; i++) {
        choices[PATTERN_FORMATS[i] == usual ? 0 : count++] =
            (SaveChoice){FORMAT_LABELS[i], PATTERN_FORMATS[i]};
    }
    return count;
}

bool life_save(void *state, Format format, Snapshot *snapshot, Error *error) {
    return start_export(state, CAPTURE_PATTERN, (Export){.encode = encode_file, .format = format}, snapshot,
                        error);
}

static bool save_selection(void *state, Format format, Snapshot *snapshot, Error *error) {
    return start_export(state, CAPTURE_SELECTION, (Export){.encode = encode_file, .format = format}, snapshot,
                        error);
}

static bool encode_copy(Export *export, PatternDocument *parcel, Buffer *out, Error *error) {
    export->context.size_limit = CLIPBOARD_LIMIT;
    if (pattern_write(&export->context, parcel->pattern.notes.format, &parcel->pattern, out, error)) {
        return true;
    }
    export->too_large_to_copy = error->kind == ERROR_INPUT;
    return export->too_large_to_copy && error_cancelled(error);
}

bool life_copy(void *state, Snapshot *snapshot, Error *error) {
    return start_export(state, CAPTURE_SELECTION, (Export){.encode = encode_copy}, snapshot, error);
}

static bool encode_stored(Export *export, PatternDocument *parcel, Buffer *out, Error *error) {
    return stored_pattern_write(parcel, CONTENT_LIMIT, export->context.host, out, error);
}

bool life_store(void *state, Snapshot *snapshot, Error *error) {
    return start_export(state, CAPTURE_WITH_PAST, (Export){.encode = encode_stored}, snapshot, error);
}

static bool encode_answer(Export *export, PatternDocument *parcel, Buffer *out, Error *error) {
    return generations_run(parcel->store, &parcel->pattern.state, 1, ENGINE_AUTO, export->context.host,
                           error) &&
           pattern_write(&export->context, FORMAT_MATRIX, &parcel->pattern, out, error);
}

static bool take_answer(void *state, Snapshot *snapshot, Error *error) {
    return start_export(state, CAPTURE_START, (Export){.encode = encode_answer}, snapshot, error);
}

void life_copy_answer(Life *life) {
    document_copy(life->document, take_answer);
}

static bool encode_picture(Export *export, PatternDocument *parcel, Buffer *out, Error *error) {
    BitGrid picture = {0};
    const bool done = render_picture(parcel->store, parcel->pattern.state.tree, export->viewport,
                                     export->zoom, &picture, error) &&
                      picture_write_png(&picture, export->context.host, out, error);
    bit_grid_free(&picture);
    return done;
}

/* A small selection is magnified, and a huge one shrunk. */
static Export picture_of_selection(Box box) {
    const Int128 side = MAX(box_width(box), box_height(box));
    int32_t level = 0;
    while (side >> level > LARGEST_PICTURE_SIDE) {
        level++;
    }
    const Box blocks = box_in_blocks(box, level);
    return (Export){
        .viewport = {blocks.left, blocks.top, (int32_t)box_width(blocks), (int32_t)box_height(blocks), level},
        .zoom = (int32_t)CLAMP(PICTURE_SIDE / side, 1, LARGEST_PICTURE_CELL)};
}

static bool save_picture(void *state, Format format, Snapshot *snapshot, Error *error) {
    (void)format;
    Life *life = state;
    const EditState *edit_state = &life->frame->edit_state;
    const Box grid = bounds_of(&edit_state->state.rule.topology);
    Export export = {.viewport = raster_viewport(&life->view.camera, &grid),
                     .zoom = (int32_t)fmax(round(life->view.camera.zoom), 1)};
    export = edit_state->has_selection ? picture_of_selection(edit_state->selection) : export;
    export.encode = encode_picture;
    if (export.viewport.width == 0) {
        return FAIL(error, "no part of the grid is in view");
    }
    return start_export(life, CAPTURE_SELECTION, export, snapshot, error);
}

static size_t picture_choices(const void *state, SaveChoice choices[MAX_SAVE_CHOICES]) {
    (void)state;
    choices[0] = (SaveChoice){FORMAT_LABELS[PATTERN_FORMAT_COUNT - 1], FORMAT_PNG};
    return 1;
}

void life_export_picture(Life *life) {
    static const Saver saver = {picture_choices, save_picture};
    document_export(life->document,
                    life->frame->edit_state.has_selection ? PHRASE("Export the selection")
                                                          : PHRASE("Export the view"),
                    &saver);
}
