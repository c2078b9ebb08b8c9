#include "app/mines/new_board.h"

#include "core/formats/mines/board_set_text.h"

MineSize mines_chosen_size(const App *app) {
    const MineSize usual = mine_level_size(MINE_LEVEL_BEGINNER);
    const int32_t width = app_setting(app, "mines.width", usual.width, 1, MINE_BOARD_MAX_SIDE);
    const int32_t height = app_setting(app, "mines.height", usual.height, 1, MINE_BOARD_MAX_SIDE);
    return (MineSize){width, height, app_setting(app, "mines.mines", usual.mines, 0, width * height)};
}

static MineKind chosen_logic(const App *app) {
    return mine_kind_of_grade(
        (MineGrade)app_setting(app, "mines.logic", MINE_GRADE_ANY, 0, MINE_GRADE_COUNT - 1));
}

MineKind mines_chosen_kind(const App *app) {
    return app_setting(app, "mines.classic", false, false, true) ? MINE_KIND_CLASSIC : chosen_logic(app);
}

bool mines_chosen_game(const App *app, MineDocument *board, Error *error) {
    *board = (MineDocument){.kind = MINE_DOCUMENT_GAME};
    return mine_game_create(&board->game, mines_chosen_size(app), mines_chosen_kind(app), error);
}

void mines_choose_size(MinesTab *tab, MineSize size) {
    app_set_setting(tab->document->app, "mines.width", size.width);
    app_set_setting(tab->document->app, "mines.height", size.height);
    app_set_setting(tab->document->app, "mines.mines", size.mines);
    mines_new_game(tab);
}

void mines_choose_kind(MinesTab *tab, MineKind kind) {
    App *app = tab->document->app;
    const MineDocument *board = tab->session.document;
    app_set_setting(app, "mines.classic", kind == MINE_KIND_CLASSIC);
    if (kind != MINE_KIND_CLASSIC) {
        app_set_setting(app, "mines.logic", mine_kind_grade(kind));
    }
    if (board->kind == MINE_DOCUMENT_GAME && mine_game_awaits_mines(&board->game)) {
        mines_new_game(tab);
    } else {
        app_notice(app, MESSAGE("From the next new game"));
    }
}

void mines_toggle_kind(MinesTab *tab) {
    const App *app = tab->document->app;
    mines_choose_kind(tab,
                      mines_chosen_kind(app) == MINE_KIND_CLASSIC ? chosen_logic(app) : MINE_KIND_CLASSIC);
}

/* Call it before anything that ends the game's ranking. */
static void abandon(MinesTab *tab) {
    if (mine_game_is_at_stake(&tab->session.document->game)) {
        post_game_record(&tab->post_game);
        mine_document_mark_helped(tab->session.document, MINE_HELP_UNDO);
    }
}

/* The game that gives way can come back twice, by undo and from the earlier work, so neither is ranked. */
void mines_replace_work(MinesTab *tab, MineDocument *board) {
    abandon(tab);
    if (mine_session_game_is(&tab->session, MINE_GAME_PLAYING)) {
        mine_document_mark_helped(tab->session.document, MINE_HELP_UNDO);
    }
    document_replace(tab->document);
    mines_tab_replace(tab, board);
}

void mines_new_game(MinesTab *tab) {
    MineDocument board;
    Error error;
    if (app_check(tab->document->app, mines_chosen_game(tab->document->app, &board, &error), &error)) {
        mines_replace_work(tab, &board);
    }
}

void mines_new_position(MinesTab *tab, MineSize size) {
    MineDocument board = {.kind = MINE_DOCUMENT_POSITION};
    Error error;
    if (app_check(tab->document->app, mine_position_create(&board.position, size, &error), &error)) {
        mines_replace_work(tab, &board);
        mines_tab_start_typing(tab, (Cell){0, 0});
    }
}

/* For a board that is made from the present one. The tab keeps the name of the file that it came from, but
 * not a file that Save would replace, unless `is_same_work`. */
static void replace_with_related(MinesTab *tab, MineDocument *board, bool is_same_work) {
    Document *document = tab->document;
    const DocumentFile file = document->header.file;
    if (is_same_work && document_status_is_worth_keeping(document->header.status)) {
        mines_tab_replace(tab, board);
        document_edited(document);
        return;
    }
    mines_replace_work(tab, board);
    if (file.path[0] && (is_same_work || !file.is_ours)) {
        document_set_file(document, &file, true);
    }
}

/* The mines carry over, so it is the same work if it only changes its kind, and no move is lost. */
static void derive(MinesTab *tab, MineDocumentKind kind) {
    MineDocument *old = tab->session.document;
    MineDocument board;
    Error error;
    abandon(tab);
    if (app_check(tab->document->app, mine_document_derive(old, kind, &board, &error), &error)) {
        replace_with_related(tab, &board, kind != old->kind && old->game.move_count == 0);
    }
}

void mines_play_again(MinesTab *tab) {
    derive(tab, MINE_DOCUMENT_GAME);
}

void mines_choose_from_set(MinesTab *tab, size_t index) {
    const MineDocument *old = tab->session.document;
    const bool was_editing = old->kind == MINE_DOCUMENT_LAYOUT && mine_layout_is_playable(&old->layout);
    MineDocument board;
    Error error;
    MineBoardSet *set = mine_board_set_with_edits(old, &error);
    const bool has_new_edits = set != old->set;
    if (app_check(tab->document->app, set && mine_document_read_from_set(&board, set, index, &error),
                  &error)) {
        replace_with_related(tab, &board, has_new_edits);
        if (was_editing && tab->session.document->kind == MINE_DOCUMENT_GAME) {
            derive(tab, MINE_DOCUMENT_LAYOUT);
        }
    }
    ref_release(set);
}

void mines_toggle_editing(MinesTab *tab) {
    const MineDocumentKind kind = tab->session.document->kind;
    if (kind == MINE_DOCUMENT_POSITION) {
        tab->view.grid.cursor_shown = tab->session.activity != MINE_TYPING;
        mine_session_set_typing(&tab->session, tab->view.grid.cursor_shown);
    } else {
        derive(tab, kind == MINE_DOCUMENT_GAME ? MINE_DOCUMENT_LAYOUT : MINE_DOCUMENT_GAME);
    }
}
