#include "app/mines/commands.h"
#include "app/mines/files.h"
#include "app/mines/new_board.h"
#include "app/mines/options.h"
#include "app/mines/pointer.h"
#include "app/mines/teaching.h"
#include "app/mines/view/board.h"
#include "app/mines/view/panel.h"
#include "app/mines/view/practice_screen.h"
#include "app/mines/view/status_line.h"

#include <stdlib.h>

static void *create_records(App *app, Error *error) {
    RecordsStore *store = malloc(sizeof *store);
    if (!store) {
        error_out_of_memory(error);
        return NULL;
    }
    *store = (RecordsStore){.app = app};
    records_store_update(store, NULL);
    return store;
}

static void destroy_records(void *shared) {
    records_store_free(shared);
    free(shared);
}

/* NULL unless a round stands in for the tab's own board. */
static Practice *practice_of(MinesTab *tab) {
    return tab->practice.stage != PRACTICE_OFF ? &tab->practice : NULL;
}

static GridView *view(void *state) {
    MinesTab *tab = state;
    return practice_of(tab) ? &tab->practice.view.grid : &tab->view.grid;
}

static void panel(void *state, Ui *ui, Rect *column) {
    if (practice_of(state)) {
        practice_panel(practice_of(state), ui, column);
    } else {
        mines_panel(state, ui, column);
    }
}

static void pointer(void *state, const GridPointer *event) {
    if (practice_of(state)) {
        practice_pointer(practice_of(state), event);
    } else {
        mines_pointer(state, event);
    }
}

static void draw(void *state, Ui *ui, Rect area) {
    MinesTab *tab = state;
    if (practice_of(tab)) {
        practice_draw(&tab->practice, ui, area);
    } else {
        mines_draw_board(&tab->view, &tab->hints, ui, area);
    }
}

static const char *describe(void *state, Ui *ui) {
    MinesTab *tab = state;
    return practice_of(tab) ? practice_describe(&tab->practice, ui)
                            : ui_say(ui, mines_status_line(&tab->view.grid, &tab->hints));
}

static const Screen SCREEN = {
    .tick = mines_tab_tick,
    .toolbar = mines_toolbar,
    .panel = panel,
    .view = view,
    .pointer = pointer,
    .draw = draw,
    .describe = describe,
};

static void *create(Document *document, Origin origin, void *work, Error *error) {
    MineDocument blank;
    MinesTab *tab = work || mines_chosen_game(document->app, &blank, error)
                        ? mines_tab_create(document, work ? work : &blank, error)
                        : NULL;
    free(work);
    if (tab) {
        tab->tutor = tutor_make(document, &MINES_SUBJECT, &SCREEN);
    }
    if (tab && origin == ORIGIN_STORE) {
        mines_tab_pause_if_ranked(tab);
    }
    return tab;
}

/* A tab that was closed has had its jobs cancelled. */
static void show(void *state) {
    MinesTab *tab = state;
    tab->practice.asked_at = tab->document->app->ui.now;
    post_game_start(&tab->post_game);
    if (tab->hints.advisor.job == NO_JOB && !hints_shown(&tab->hints)) {
        hints_dismiss(&tab->hints);
    }
}

static void hide(void *state) {
    MinesTab *tab = state;
    if (tab->session.clock_runs) {
        mine_session_stop_clock(&tab->session, tab->document->app->ui.now);
        document_changed(tab->document);
    }
    if (tab->session.playback.runs) {
        mine_session_toggle_playback(&tab->session, 0);
    }
    mines_tab_pause_if_ranked(tab);
    tutor_pause(&tab->tutor);
}

static size_t memory(const void *state) {
    return sizeof(MinesTab) + mine_history_memory(&((const MinesTab *)state)->session.history);
}

static const char *work_name(const void *state, Ui *ui) {
    const MinesTab *tab = state;
    const bool is_position = tab->session.document->kind == MINE_DOCUMENT_POSITION;
    return is_position ? SAY(ui, "Position {0}", tab->document->header.number) : NULL;
}

static bool is_finished(const void *state) {
    return mine_session_is_over(&((const MinesTab *)state)->session);
}

static bool is_blank(const void *state) {
    return mine_document_is_blank(((const MinesTab *)state)->session.document);
}

static void start_anew(void *state) {
    mines_new_game(state);
}

static void paste(void *state, void *work) {
    mines_replace_work(state, work);
    mines_discard(work);
}

static bool can_undo(const void *state, Direction direction) {
    return mine_history_can_move(&((const MinesTab *)state)->session.history, direction);
}

const Mode MINES_MODE = {
    .name = "mines",
    .title = PHRASE("Mines"),
    .untitled = PHRASE("Game {0}"),
    .contexts = MINES_CONTEXTS,
    .exercise = &MINES_EXERCISE,
    .options = MINES_OPTIONS,
    .create_shared = create_records,
    .destroy_shared = destroy_records,
    .create = create,
    .destroy = mines_tab_free,
    .show = show,
    .hide = hide,
    .lose_focus = mines_tab_pause_if_ranked,
    .memory = memory,
    .work_name = work_name,
    .is_finished = is_finished,
    .is_blank = is_blank,
    .suits = mines_suits,
    .read = mines_read,
    .read_stored = mines_read_stored,
    .preview = mines_preview,
    .discard = mines_discard,
    .paste = paste,
    .saver = {mines_save_choices, mines_save},
    .copy = mines_copy_position,
    .store = mines_store,
    .start_anew = start_anew,
    .can_undo = can_undo,
    .undo = mines_tab_undo,
    TUTOR_SCREEN,
};
