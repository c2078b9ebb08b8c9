#include "app/mines/dialogs/records.h"

#include "app/documents/opening.h"
#include "app/mines/records_store.h"
#include "app/mines/view/trend.h"
#include "app/mines/view/words.h"
#include "io/game_history.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/units.h"

typedef struct RecordsDialog {
    RecordsStore *store;
    Workspace *workspace;
    uint64_t history_loads; /* the store's, as of `boards` */
    bool is_loaded;
    MineRecord first;   /* the board to start on */
    MineRecords boards; /* the records, and an empty one for each other board in the history */
    List board_list;
    GameLog games; /* of the chosen board */
    List game_list;
    size_t trend;
    TrendPoint *points;
    size_t point_count;
} RecordsDialog;

typedef struct ReplayJob {
    Workspace *workspace;
    Tabs *tabs;
    int64_t date;
    Buffer text;
} ReplayJob;

static bool run_replay(void *data, const Host *host, Error *error) {
    ReplayJob *job = data;
    (void)host;
    return game_history_read(job->date, &job->text, error);
}

static void finish_replay(void *data, const Error *failure) {
    ReplayJob *job = data;
    if (failure) {
        app_report(job->workspace->app, SAY(&job->workspace->app->ui, "The game's file"), failure);
    } else {
        open_text_in_tab(job->workspace, job->tabs, buffer_span(&job->text));
    }
    buffer_free(&job->text);
}

static void open_game(const RecordsDialog *dialog, const LoggedGame *game) {
    ReplayJob job = {dialog->workspace, dialog->workspace->tabs, .date = game->date};
    jobs_start(dialog->store->app->jobs, (Job){.lane = JOB_LANE_FILES,
                                               .data = &job,
                                               .data_size = sizeof job,
                                               .run = run_replay,
                                               .finish = finish_replay});
}

static bool is_of_board(MineSize size, MineKind kind, const MineRecord *board) {
    return mine_size_equals(size, board->size) && kind == board->kind;
}

static void choose_trend(RecordsDialog *dialog) {
    dialog->point_count =
        dialog->points ? game_log_trend(&dialog->games, (GameTrend)dialog->trend, dialog->points) : 0;
}

static void choose_board(RecordsDialog *dialog) {
    const GameLog *history = &dialog->store->history;
    const MineRecord *board = &dialog->boards.items[dialog->board_list.current];
    Error error;
    bool done = true;
    dialog->games.count = 0;
    for (size_t i = 0; done && i < history->count; i++) {
        const LoggedGame *game = &history->games[i];
        done = !is_of_board(game->size, game->kind, board) || game_log_add(&dialog->games, game, &error);
    }
    app_check(dialog->store->app, done, &error);
    free(dialog->points);
    dialog->points = app_allocate(dialog->store->app, (dialog->games.count + 1) * sizeof *dialog->points);
    dialog->game_list = (List){0};
    choose_trend(dialog);
}

static void list_boards(RecordsDialog *dialog) {
    const RecordsStore *store = dialog->store;
    Error error;
    bool done = true;
    for (size_t i = 0; done && i < store->records.count; i++) {
        done = mine_records_put(&dialog->boards, &store->records.items[i], &error);
    }
    for (size_t i = 0; done && i < store->history.count; i++) {
        const MineRecord record =
            mine_records_get(&dialog->boards, store->history.games[i].size, store->history.games[i].kind);
        done = mine_records_put(&dialog->boards, &record, &error);
    }
    app_check(store->app, done, &error);
    for (size_t i = 0; i < dialog->boards.count; i++) {
        if (is_of_board(dialog->first.size, dialog->first.kind, &dialog->boards.items[i])) {
            dialog->board_list.current = i;
        }
    }
    if (dialog->boards.count > 0) {
        choose_board(dialog);
    }
    dialog->is_loaded = true;
}

static void draw_board(Ui *ui, Rect rect, size_t index, const void *data) {
    const MineRecord *board = &((const RecordsDialog *)data)->boards.items[index];
    Rect rows = rect_inset(rect, SPACE, 4);
    ui_label(ui, rect_cut_top(&rows, 20), mines_say_size(ui, board->size), text_style(ui, TEXT_BODY));
    ui_label(ui, rows, ui_phrase(ui, mines_kind_name(board->kind)), text_style(ui, TEXT_SMALL));
}

/* The latest comes first. */
static const LoggedGame *game_at(const RecordsDialog *dialog, size_t index) {
    return &dialog->games.games[dialog->games.count - 1 - index];
}

static void draw_game(Ui *ui, Rect rect, size_t index, const void *data) {
    static const MessageId endings[GAME_ENDING_COUNT] = {PHRASE("Won{#game}"), PHRASE("Lost"),
                                                         PHRASE("Abandoned")};
    const LoggedGame *game = game_at(data, index);
    const TextStyle figure = text_aligned(text_style(ui, TEXT_BODY), ALIGN_RIGHT);
    const Argument ending = argument_phrase(endings[game->ending]);
    Rect row = rect_inset(rect, 1.5F * SPACE, 0);
    ui_label(ui, rect_cut_left(&row, 136), say_date(ui, game->date), text_style(ui, TEXT_DIM));
    ui_label(ui, rect_cut_right(&row, 96), SAY(ui, "{0:.2} 3BV/s", logged_game_speed(game)), figure);
    ui_label(ui, rect_cut_right(&row, 72), SAY(ui, "3BV {0}", game->board_3bv),
             text_aligned(text_style(ui, TEXT_DIM), ALIGN_RIGHT));
    ui_label(ui, rect_cut_right(&row, 72), mines_say_time(ui, game->milliseconds), figure);
    ui_label(ui, row, game->is_ranked ? SAY(ui, "{0}", ending) : SAY(ui, "{0}, not ranked", ending),
             text_colored(ui, TEXT_BODY, game->ending == GAME_ENDING_WON ? COLOR_GOOD : COLOR_TEXT_DIM));
}

/* NULL for a time from before there was a history. */
static const LoggedGame *find_best(const GameLog *games, int64_t milliseconds) {
    for (size_t i = 0; i < games->count; i++) {
        const LoggedGame *game = &games->games[i];
        if (game->is_ranked && game->ending == GAME_ENDING_WON && game->milliseconds == milliseconds) {
            return game;
        }
    }
    return NULL;
}

/* Returns the game whose time was clicked, or NULL. */
static const LoggedGame *best_times(const RecordsDialog *dialog, Ui *ui, Rect *column,
                                    const MineRecord *record) {
    const Rect row = ui_labelled_row(ui, column, SAY(ui, "Best times"), column->width - 88);
    const LoggedGame *clicked = NULL;
    for (size_t i = 0; i < record->time_count; i++) {
        const LoggedGame *game = find_best(&dialog->games, record->best_times[i]);
        const Button look = {.label = mines_say_time(ui, record->best_times[i]),
                             .tooltip = SAY(ui, "Open this game")};
        const Rect place = rect_part(row, (int32_t)i, MINE_RECORD_TIMES, SPACE / 2);
        if (!game) {
            ui_label(ui, place, look.label, text_aligned(text_style(ui, TEXT_BODY), ALIGN_CENTRE));
        } else if (ui_button(ui, ui_id_at(ui_id("mines.best-time"), i), place, &look)) {
            clicked = game;
        }
    }
    return clicked;
}

static void trend_section(RecordsDialog *dialog, Ui *ui, Rect *column) {
    static const MessageId trends[GAME_TREND_COUNT] = {PHRASE("Time"), PHRASE("3BV/s"), PHRASE("Win rate")};
    const Rect place =
        ui_labelled_row(ui, column, SAY(ui, "Trend, with the mean of the last {0}", GAME_TREND_WINDOW), 260);
    if (ui_segments(ui, ui_id("mines.trend"), place, trends, GAME_TREND_COUNT, &dialog->trend)) {
        choose_trend(dialog);
    }
    mines_draw_trend(ui, rect_next_row(column, 100), (GameTrend)dialog->trend, dialog->points,
                     dialog->point_count);
}

/* Returns the game to open, or NULL. */
static const LoggedGame *board_page(RecordsDialog *dialog, Ui *ui, Rect column) {
    const MineRecord *record = &dialog->boards.items[dialog->board_list.current];
    const LoggedGame *chosen = NULL;
    if (record->played > 0) {
        mines_win_facts(ui, &column, record);
        chosen = record->time_count > 0 ? best_times(dialog, ui, &column, record) : NULL;
        trend_section(dialog, ui, &column);
    }
    const ListItems items = {.count = dialog->games.count, .height = 28, .draw = draw_game, .data = dialog};
    const ListEvent event = ui_list(ui, ui_id("mines.games"), column, &dialog->game_list, &items);
    return event == LIST_ACTIVATED ? game_at(dialog, dialog->game_list.current) : chosen;
}

static bool run_records_dialog(void *data, Ui *ui, Rect inside) {
    RecordsDialog *dialog = data;
    if (!dialog->is_loaded && dialog->store->history_loads != dialog->history_loads) {
        list_boards(dialog);
    }
    Rect foot = rect_cut_bottom(&inside, CONTROL_HEIGHT);
    const Rect button = rect_cut_right(&foot, 150);
    rect_cut_bottom(&inside, SPACE);
    ui_label(ui, foot,
             SAY(ui, "A game is ranked if you play it on a new board, without hints, odds or undo."),
             text_style(ui, TEXT_SMALL));
    if (dialog->boards.count == 0) {
        ui_label(ui, inside, dialog->is_loaded ? SAY(ui, "There are no records yet.") : "",
                 text_aligned(text_style(ui, TEXT_BODY), ALIGN_CENTRE));
        return true;
    }
    const ListItems boards = {
        .count = dialog->boards.count, .height = 46, .draw = draw_board, .data = dialog};
    if (ui_list(ui, ui_id("mines.boards"), rect_cut_left(&inside, 172), &dialog->board_list, &boards) !=
        LIST_IDLE) {
        choose_board(dialog);
    }
    rect_cut_left(&inside, 2 * SPACE);
    const LoggedGame *game = board_page(dialog, ui, inside);
    const Button open = {
        .label = SAY(ui, "Open this game"), .look = BUTTON_PRIMARY, .disabled = dialog->games.count == 0};
    if (ui_button(ui, ui_id("mines.open-game"), button, &open)) {
        game = game_at(dialog, dialog->game_list.current);
    }
    if (game) {
        open_game(dialog, game);
    }
    return game == NULL;
}

static void release_records_dialog(void *data) {
    RecordsDialog *dialog = data;
    mine_records_free(&dialog->boards);
    game_log_free(&dialog->games);
    free(dialog->points);
}

void mines_records_dialog_show(Document *document, const MineGame *game) {
    RecordsStore *store = document->shared;
    RecordsDialog dialog = {store, document->storage.context->workspace, store->history_loads,
                            .first = {.size = game->size, .kind = game->kind}};
    records_store_update(store, NULL);
    records_store_load_history(store);
    app_show_dialog(store->app, (Dialog){.title = PHRASE("Your records"),
                                         .size = {724, 460},
                                         .data = &dialog,
                                         .data_size = sizeof dialog,
                                         .run = run_records_dialog,
                                         .release = release_records_dialog});
}
