#include "app/life/commands.h"
#include "app/life/dialogs/dialogs.h"
#include "app/life/export.h"
#include "app/life/teaching.h"
#include "app/life/view/draw.h"
#include "app/life/view/introduction.h"
#include "app/life/view/panel.h"
#include "app/life/view/preview.h"
#include "app/life/view/signs.h"
#include "app/life/view/words.h"
#include "core/formats/life/stored.h"
#include "io/rule_folders.h"

#include <stdlib.h>

typedef struct LifeShared {
    WorkerGroup workers;
    LifeSettings settings;
    SoupSearch search;
} LifeShared;

static void *create_shared(App *app, Error *error) {
    LifeShared *shared = malloc_or_fail(sizeof *shared, error);
    if (shared) {
        *shared =
            (LifeShared){.workers = {NODE_STORE_DEFAULT_BUDGET, 0, app_wake, app},
                         .search.app = app,
                         .settings.stride = 1,
                         .settings.speed = app_setting(app, "life.speed", USUAL_SPEED, 0, SPEED_COUNT - 1),
                         .settings.tints = app_setting(app, "life.tint", false, false, true),
                         .settings.introduces = app_setting(app, "life.introduction", true, false, true)};
    }
    return shared;
}

static void destroy_shared(void *shared) {
    soup_search_free(&((LifeShared *)shared)->search);
    free(shared);
}

static Suitability suits(const Content *content) {
    const bool is_board = (content->format == FORMAT_MATRIX || content->format == FORMAT_NUMBERS) &&
                          matrix_is_binary(buffer_span(&content->data));
    return is_board || format_is_life_pattern(content->format) ? SUITS_BEST : SUITS_NOT;
}

static void *read_content(const Content *content, const Host *host, Error *error) {
    RuleFolders rules;
    PatternDocument *pattern =
        rule_folders_open(&rules, content->path, NULL, 0, error)
            ? pattern_read_document(content->format, buffer_span(&content->data), &rules.loader, host, error)
            : NULL;
    rule_folders_close(&rules);
    if (pattern && pattern->pattern.notes.format == FORMAT_MATRIX) {
        buffer_add(&pattern->pattern.notes.expected, buffer_span(&content->expected));
    }
    if (pattern && !buffer_check(&pattern->pattern.notes.expected, error)) {
        pattern_document_free(pattern);
        return NULL;
    }
    return pattern;
}

static void *read_stored(Span text, const Host *host, Error *error) {
    return stored_pattern_read(text, rule_folders_cache(), host, error);
}

static void discard(void *work) {
    pattern_document_free(work);
}

static PatternDocument *create_untouched(Origin origin, Error *error) {
    const Host host = system_host();
    PatternDocument *pattern = origin == ORIGIN_BLANK
                                   ? pattern_document_create(NODE_STORE_DEFAULT_BUDGET, &host, error)
                                   : life_read_library("gosper-glider-gun", error);
    if (pattern) {
        pattern->is_own_work = false;
    }
    return pattern;
}

static bool introduces(const LifeState *life) {
    return life->settings->introduces && life_can_introduce(life->controller.frame, &life->board.view);
}

static void send_view(LifeState *life) {
    LifeController *controller = &life->controller;
    const GridView *view = &life->board.view;
    const bool has_ghost = controller->frame->has_ghost;
    GridCell pointed;
    const bool explains = !has_ghost && view->camera.zoom >= 1 && grid_view_pointed_cell(view, &pointed);
    const bool may_have_ghost = has_ghost || life_is_behind(controller);
    const ViewRequest request = {
        .camera = view->camera,
        .follows = life->board.follows,
        .shows_fates = life->settings->tints || (introduces(life) && !controller->playing),
        .shows_trail = life->settings->shows_trail,
        .stride = life->settings->stride,
        .ghost_place = may_have_ghost ? life_aim(view) : controller->view.ghost_place,
        .explains = explains,
        .explained = explains ? pointed : (GridCell){0},
        .speed = LIFE_SPEEDS[life->settings->speed]};
    life_set_view(controller, request);
}

/* The introduction makes way for a pattern that the user has chosen, until the next start. A speed that
 * suited one pattern's far future would skip the whole life of the next. */
static void show_frame(LifeState *life) {
    const Frame *frame = life->controller.frame;
    if (frame->source->opening != life->board.opening && frame->source->is_own_work) {
        life->settings->introduces = false;
    }
    if (frame->source->opening != life->board.opening && life->settings->speed > FASTEST_KEPT_SPEED) {
        life_set_speed(life->settings, life->app, USUAL_SPEED);
    }
    life_board_update(&life->board, frame, life->controller.playing);
}

static void show(void *state) {
    show_frame(state);
    send_view(state);
}

static void hide(void *state) {
    LifeState *life = state;
    tutor_pause(&life->tutor);
    board_census_hide(&life->census);
    board_census_hide(&life->ghost_census);
    life_hide(&life->controller);
    life_tools_end_drag(&life->tools);
}

static size_t memory(const void *state) {
    const LifeController *controller = &((const LifeState *)state)->controller;
    return worker_hidden_bytes(controller->worker) + viewport_block_count(controller->frame->viewport);
}

static const char *work_name(const void *state, Ui *ui) {
    return life_say_credit(ui, &((const LifeState *)state)->controller.frame->source->notes.name);
}

/* Earlier work gives up what is finished first, so a hundred presses of Random push out no drawing. */
static bool is_finished(const void *state) {
    return ((const LifeState *)state)->controller.is_plain_soup;
}

static void start_anew(void *state) {
    LifeState *life = state;
    Error error;
    PatternDocument *blank = create_untouched(ORIGIN_BLANK, &error);
    if (app_check(life->app, blank != NULL, &error)) {
        tutor_leave_lesson(&life->tutor);
        life_open(&life->controller, blank);
    }
}

/* A matrix is a whole board with edges of its own, so it opens even over the user's own work. */
static void paste(void *state, void *work) {
    LifeController *controller = &((LifeState *)state)->controller;
    PatternDocument *pattern = work;
    const bool is_own_work =
        controller->frame->source->is_own_work ||
        (life_is_behind(controller) && controller->document->header.status != DOCUMENT_UNTOUCHED);
    const bool stamps = is_own_work && pattern->pattern.notes.format != FORMAT_MATRIX;
    tutor_leave_lesson(state);
    life_set_playing(controller, false);
    (stamps ? life_stamp : life_open)(controller, pattern);
}

static bool can_undo(const void *state, Direction direction) {
    const LifeController *controller = &((const LifeState *)state)->controller;
    return life_is_behind(controller) || controller->frame->can_move[direction];
}

static void undo(void *state, Direction direction) {
    tutor_leave_lesson(state);
    life_undo(&((LifeState *)state)->controller, direction);
}

static void tick(void *state, Ui *ui) {
    LifeState *life = state;
    if (life_receive(&life->controller)) {
        show_frame(life);
    }
    life_board_place_cursor(&life->board, life->controller.frame);
    life_tools_update(&life->tools);
    board_census_update(&life->census, ui);
    board_census_update(&life->ghost_census, ui);
}

static void toolbar(void *state, Toolbar *bar) {
    LifeState *life = state;
    life_run_toolbar(bar, life->settings, life->controller.playing);
}

static void panel(void *state, Ui *ui, Rect *column) {
    LifeState *life = state;
    tutor_run_card(&life->tutor, column);
    life_run_panel(&life->census, &life->board, life->settings, &life->tools, ui, column);
}

static GridView *view(void *state) {
    return &((LifeState *)state)->board.view;
}

static void pointer(void *state, const GridPointer *event) {
    life_tools_pointer(&((LifeState *)state)->tools, event);
}

static LifeScene scene_of(const LifeState *life) {
    const LifeController *controller = &life->controller;
    const bool is_dragging = life->tools.drag != DRAG_NONE || life->board.view.drag == GRID_DRAG_PAN;
    return (LifeScene){controller->frame, &life->board.view, &life->tools.pending,
                       life_shows_tints(life->settings, &controller->frame->rule),
                       .explains = controller->frame->explains && controller->view.explains && !is_dragging};
}

static void draw(void *state, Ui *ui, Rect area) {
    LifeState *life = state;
    /* A drag would fight the camera that follows, so it ends the following. */
    life->board.follows = life->board.follows && life->board.view.drag != GRID_DRAG_PAN;
    send_view(life);
    life_draw(scene_of(life), ui, area);
    life_draw_census_marks(&life->census, &life->board.view, ui);
}

static const char *status_line(void *state, Ui *ui) {
    const LifeState *life = state;
    const ObjectKind *kind = life_pointed_kind(&life->census, &life->board.view);
    const char *cell = life_describe(scene_of(life), ui);
    return kind ? SAY(ui, "{0}  {1}", life_say_kind_alone(ui, kind), cell) : cell;
}

static void overlay(void *state, Ui *ui, Rect area) {
    const LifeState *life = state;
    if (life->controller.frame->has_ghost) {
        life_run_ghost_bar(&life->ghost_census, area);
        return;
    }
    life_run_lost_sign(life->app, &life->board, life->controller.frame, area);
    if (soup_search_is_running(life->search)) {
        life_run_search_sign(life->app, life->search->results.soups, area);
    }
    if (introduces(life)) {
        if (ui->canvas.pixels && !life->controller.playing) {
            life_number_examples(life->controller.frame, &life->board.view, ui);
        }
        life_run_introduction(life->app, area);
    }
}

static const Screen SCREEN = {
    .tick = tick,
    .toolbar = toolbar,
    .panel = panel,
    .view = view,
    .pointer = pointer,
    .draw = draw,
    .describe = status_line,
    .overlay = overlay,
};

static void *create(Document *document, Origin origin, void *work, Error *error) {
    LifeShared *shared = document->shared;
    LifeState *life = malloc_or_fail(sizeof *life, error);
    if (!life) {
        pattern_document_free(work);
        return NULL;
    }
    *life = (LifeState){tutor_make(document, &LIFE_SUBJECT, &SCREEN),
                        document->app,
                        &shared->settings,
                        &shared->search,
                        .board.view = grid_view_make(1),
                        .tools = {.controller = &life->controller, .view = &life->board.view},
                        .census.controller = &life->controller,
                        .ghost_census = {&life->controller, .is_with_ghost = true}};
    PatternDocument *pattern = work ? work : create_untouched(origin, error);
    if (!pattern || !life_controller_create(&life->controller, document, &shared->workers, pattern, error)) {
        free(life);
        return NULL;
    }
    return life;
}

static void destroy(void *state) {
    tutor_free(state);
    board_census_free(&((LifeState *)state)->census);
    board_census_free(&((LifeState *)state)->ghost_census);
    life_controller_free(&((LifeState *)state)->controller);
    free(state);
}

const Mode LIFE_MODE = {
    .name = "life",
    .title = PHRASE("Life"),
    .untitled = PHRASE("Pattern {0}"),
    .contexts = LIFE_CONTEXTS,
    .exercise = &LIFE_EXERCISE,
    .create_shared = create_shared,
    .destroy_shared = destroy_shared,
    .suits = suits,
    .read = read_content,
    .read_stored = read_stored,
    .preview = life_preview,
    .discard = discard,
    .create = create,
    .destroy = destroy,
    .show = show,
    .hide = hide,
    .memory = memory,
    .work_name = work_name,
    .is_finished = is_finished,
    .saver = {life_save_choices, life_save},
    .copy = life_copy,
    .store = life_store,
    .start_anew = start_anew,
    .paste = paste,
    .can_undo = can_undo,
    .undo = undo,
    TUTOR_SCREEN,
};
