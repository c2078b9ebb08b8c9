#include "app/life/dialogs/library_pictures.h"

#include "app/life/view/colors.h"
#include "core/life/analysis/library_preview.h"
#include "core/life/render/render.h"
#include "ui/grid/raster.h"

#include <math.h>
#include <stdlib.h>

#define FEWEST_ROWS 7 /* that a picture has room for, however small its pattern */
/* Most clips are recorded sooner. The last one stays until then, so that the still does not flash between. */
#define PATIENCE_SECONDS 0.1
#define OPENING_SECONDS 0.5 /* for which the first frame is held, unless the clip is seamless */

enum { SLOW_RATE = 5, FAST_RATE = 15, LONGEST_SLOW_CLIP = 15, STORE_MEBIBYTES = 64 };

struct Clip {
    ClipPlayer *player;
    const LibraryEntry *entry;
    PatternDocument *document;
    LibraryPreview preview;
};

/* With a dead cell all round, so that the pattern does not touch its frame. */
static Camera camera_for(Ui *ui, Rect rect, Box cells) {
    const Box box = box_grown(cells, 1);
    Camera camera = {.area = canvas_snap(&ui->canvas, rect_inset(rect, 3, 3))};
    const double zoom =
        fmin(camera_fitting_zoom(&camera, box, 0), rect.height * ui->canvas.scale / FEWEST_ROWS);
    camera.zoom = zoom >= 1 ? floor(zoom) : zoom;
    camera_centre_on(&camera, box);
    return camera;
}

/* Tiles with gaps where there is room, so that a small pattern's cells can be counted. */
static void draw_picture(const Thumbnail *picture, Ui *ui, Rect rect, Box cells) {
    Color colors[MOST_STATES];
    life_state_colors(&picture->rule, ui, colors);
    colors[0] = colors[0] == ui_color(ui, COLOR_TILE) ? ui_color(ui, COLOR_STAGE) : colors[0];
    canvas_round(&ui->canvas, rect, CONTROL_RADIUS, colors[0]);
    if (picture->states) {
        const Camera camera = camera_for(ui, rect, cells);
        const TileShape shape = {camera.zoom >= 5 ? 1 + (camera.zoom >= 20) : 0, (int32_t)(camera.zoom / 7)};
        raster_draw(&ui->canvas, &camera,
                    &(Raster){picture->viewport, picture->states, colors, shape, colors[0]});
    }
}

static Thumbnail take_picture(const PatternDocument *document, Tree tree, Box box) {
    Thumbnail picture = {document->pattern.state.rule, .viewport = viewport_of_blocks(box, 0)};
    picture.states = malloc(viewport_block_count(picture.viewport));
    if (picture.states) {
        render_states(document->store, tree, picture.viewport, picture.states);
    }
    return picture;
}

Thumbnail thumbnail_of(PatternDocument *document) {
    Thumbnail thumbnail = {.rule = document ? document->pattern.state.rule : rule_conway()};
    Box box;
    if (document && tree_box(document->store, document->pattern.state.tree, &box)) {
        thumbnail = take_picture(document, document->pattern.state.tree, box);
    }
    pattern_document_free(document);
    return thumbnail;
}

void thumbnail_free(Thumbnail *thumbnail) {
    free(thumbnail->states);
}

void thumbnail_draw(const Thumbnail *thumbnail, Ui *ui, Rect rect) {
    draw_picture(thumbnail, ui, rect, viewport_blocks(thumbnail->viewport));
}

static void clip_free(Clip *clip) {
    if (clip) {
        pattern_document_free(clip->document);
        free(clip);
    }
}

/* Nobody has asked for it, so it gets one core and little memory. */
static bool record_clip(void *data, const Host *host, Error *error) {
    Clip *clip = data;
    NodeStore *store = clip->document->store;
    UniverseState *start = &clip->document->pattern.state;
    Host modest = *host;
    modest.threads = 1;
    node_store_set_budget(store, STORE_MEBIBYTES * MEBIBYTE);
    return library_add_glider(clip->entry, store, &start->tree, error) &&
           library_preview_record(clip->entry, store, start, &modest, &clip->preview, error);
}

/* After a cancel the player may be gone. Any other failure leaves it with the still. */
static void finish_clip(void *data, const Error *failure) {
    Clip *clip = data;
    if (!failure || failure->kind != ERROR_CANCELLED) {
        clip_free(clip->player->clip);
        clip->player->clip = failure ? NULL : clip;
    }
    if (failure) {
        clip_free(clip);
    }
}

void clip_player_start(ClipPlayer *player, const Ui *ui, const LibraryEntry *entry,
                       PatternDocument *document) {
    Clip *clip = document ? malloc(sizeof *clip) : NULL;
    if (!clip) {
        pattern_document_free(document);
        clip_player_stop(player);
        return;
    }
    *clip = (Clip){player, entry, .document = document};
    player->started_at = ui->now;
    jobs_start(player->jobs, (Job){.lane = JOB_LANE_UNASKED,
                                   .slot = &player->job,
                                   .data = clip,
                                   .run = record_clip,
                                   .finish = finish_clip});
}

void clip_player_stop(ClipPlayer *player) {
    jobs_cancel(player->jobs, player->job);
    clip_free(player->clip);
    player->clip = NULL;
}

/* Asks for a redraw when the next is due. */
static Tree present_frame(const LibraryPreview *preview, Ui *ui, double started_at) {
    const int32_t rate = preview->frame_count <= LONGEST_SLOW_CLIP ? SLOW_RATE : FAST_RATE;
    const int32_t held = preview->is_seamless ? 0 : (int32_t)(OPENING_SECONDS * rate);
    const int64_t tick = (int64_t)((ui->now - started_at) * rate);
    if (preview->frame_count > 1) {
        ui_redraw_at(ui, started_at + (double)(tick + 1) / rate);
    }
    return preview->frames[MAX(tick % (held + preview->frame_count) - held, 0)];
}

void clip_player_draw(const ClipPlayer *player, Ui *ui, Rect rect, const Thumbnail *still) {
    const Clip *clip = player->clip;
    const bool is_recording = player->job != NO_JOB;
    if (!ui->canvas.pixels) {
        return;
    }
    if (!clip || (is_recording && ui->now >= player->started_at + PATIENCE_SECONDS)) {
        thumbnail_draw(still, ui, rect);
        return;
    }
    if (is_recording) {
        ui_redraw_at(ui, player->started_at + PATIENCE_SECONDS);
    }
    const Camera camera = camera_for(ui, rect, clip->preview.area);
    Thumbnail picture = take_picture(clip->document, present_frame(&clip->preview, ui, player->started_at),
                                     camera_cells(&camera));
    draw_picture(&picture, ui, rect, clip->preview.area);
    thumbnail_free(&picture);
}
