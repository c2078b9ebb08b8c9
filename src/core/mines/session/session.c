#include "core/mines/session/session.h"

#include <math.h>

bool mine_session_game_is(const MineSession *session, MineGameState state) {
    return session->document->kind == MINE_DOCUMENT_GAME && session->document->game.state == state;
}

bool mine_session_is_over(const MineSession *session) {
    return mine_game_is_over(&session->document->game);
}

const MineGame *mine_session_shown_game(const MineSession *session) {
    if (session->activity == MINE_REVIEWING) {
        return &session->replay;
    }
    return session->document->kind == MINE_DOCUMENT_GAME ? &session->document->game : NULL;
}

const MinePosition *mine_session_shown_position(const MineSession *session) {
    return session->activity == MINE_REVIEWING ? &session->replay.position
                                               : mine_document_position(session->document);
}

bool mine_session_shows_odds(const MineSession *session) {
    const MineGame *game = mine_session_shown_game(session);
    return session->odds_shown &&
           (game ? game->state == MINE_GAME_PLAYING : session->document->kind == MINE_DOCUMENT_POSITION);
}

static void mark_shown_odds(MineSession *session) {
    if (mine_session_shows_odds(session)) {
        mine_document_mark_helped(session->document, MINE_HELP_ODDS);
    }
}

void mine_session_toggle_odds(MineSession *session) {
    mine_session_set_paused(session, false);
    session->odds_shown = !session->odds_shown;
    mark_shown_odds(session);
}

static void drop_review(MineSession *session) {
    mine_review_free(&session->review);
    mine_game_free(&session->replay);
    session->playback = (MinePlayback){0};
}

/* What the player does with the document when not asking for anything else. */
static MineActivity usual_activity(const MineSession *session) {
    switch (session->document->kind) {
    case MINE_DOCUMENT_LAYOUT: return MINE_EDITING_MINES;
    case MINE_DOCUMENT_POSITION: return MINE_STUDYING;
    default: return mine_session_is_over(session) ? MINE_FINISHED : MINE_PLAYING;
    }
}

/* After any change of the board, forwards or back. */
static void board_changed(MineSession *session, MineActivity activity) {
    session->activity = activity;
    session->clock_runs &= mine_session_game_is(session, MINE_GAME_PLAYING);
    if (mine_session_game_is(session, MINE_GAME_READY)) {
        session->document->game.milliseconds = 0;
    }
    drop_review(session);
    mark_shown_odds(session);
}

static void show_present_document(MineSession *session) {
    session->document = mine_history_present(&session->history);
    session->clock_runs = false;
    session->odds_shown = session->document->kind == MINE_DOCUMENT_POSITION;
    board_changed(session, usual_activity(session));
}

bool mine_session_create(MineSession *session, MineDocument *document, Error *error) {
    *session = (MineSession){0};
    if (!mine_history_create(&session->history, error)) {
        mine_document_free(document);
        return false;
    }
    mine_session_replace(session, document);
    return true;
}

void mine_session_replace(MineSession *session, MineDocument *document) {
    mine_history_push(&session->history, document);
    show_present_document(session);
}

void mine_session_free(MineSession *session) {
    drop_review(session);
    undo_stack_free(&session->history);
}

void mine_session_undo(MineSession *session, Direction direction) {
    if (mine_history_leaves_document(&session->history, direction)) {
        mine_history_move(&session->history, direction);
        show_present_document(session);
        if (mine_session_game_is(session, MINE_GAME_PLAYING)) { /* it may have been analysed meanwhile */
            mine_document_mark_helped(session->document, MINE_HELP_UNDO);
        }
        return;
    }
    if (direction == DIRECTION_UNDO && session->document->game.state != MINE_GAME_READY) {
        session->document->game.helped[MINE_HELP_UNDO] = true;
    }
    mine_history_move(&session->history, direction);
    board_changed(session, session->activity == MINE_TYPING ? MINE_TYPING : usual_activity(session));
}

void mine_session_run_clock(MineSession *session, double now) {
    MineGame *game = &session->document->game;
    if (session->clock_runs) {
        game->milliseconds = llround((now - session->clock_origin) * 1000);
    } else {
        session->clock_origin = now - (double)game->milliseconds / 1000;
        session->clock_runs = game->state == MINE_GAME_PLAYING && session->activity != MINE_PAUSED;
    }
}

void mine_session_stop_clock(MineSession *session, double now) {
    mine_session_run_clock(session, now);
    session->clock_runs = false;
}

bool mine_session_set_paused(MineSession *session, bool paused) {
    const MineActivity before = session->activity;
    if (!paused && session->activity == MINE_PAUSED) {
        session->activity = session->before_pause;
    } else if (paused && session->activity != MINE_PAUSED &&
               mine_session_game_is(session, MINE_GAME_PLAYING)) {
        session->before_pause = session->activity;
        session->activity = MINE_PAUSED;
        session->clock_runs = false;
    }
    return session->activity != before;
}

bool mine_session_is_watching(const MineSession *session) {
    return (session->activity == MINE_PAUSED ? session->before_pause : session->activity) == MINE_WATCHING;
}

void mine_session_set_watching(MineSession *session, bool watching) {
    MineActivity *activity = session->activity == MINE_PAUSED ? &session->before_pause : &session->activity;
    if (usual_activity(session) == MINE_PLAYING) {
        *activity = watching ? MINE_WATCHING : MINE_PLAYING;
    }
}

void mine_session_set_typing(MineSession *session, bool typing) {
    if (session->document->kind == MINE_DOCUMENT_POSITION) {
        session->activity = typing ? MINE_TYPING : MINE_STUDYING;
    }
}

static MineMoveResult play(MineSession *session, MineAction action, Cell cell, Error *error) {
    MineGame *game = &session->document->game;
    const size_t played = game->played;
    if (!mine_game_play(game, (MineMove){action, cell, game->milliseconds}, error)) {
        return MINE_MOVE_FAILED;
    }
    if (game->played == played) {
        return MINE_MOVE_NOTHING;
    }
    mine_history_note_step(&session->history);
    session->was_watched = session->activity == MINE_WATCHING;
    board_changed(session, mine_game_is_over(game) ? MINE_FINISHED : session->activity);
    return mine_game_is_over(game) && mine_game_is_ranked(game) ? MINE_MOVE_ENDED_RANKED : MINE_MOVE_MADE;
}

/* A guess that meets a mine loses in the usual way, and one that cannot be judged exactly is let pass. */
static MineMoveResult play_strictly(MineSession *session, MineMove move, Error *error) {
    const MineGame *game = &session->document->game;
    const Neighbours targets = mine_game_targets(game, move);
    MineAnalysis analysis;
    if (!mine_analyze(&game->position, NULL, &analysis, error)) {
        return MINE_MOVE_FAILED;
    }
    MineMove made = move;
    bool meets_mine = false;
    for (int32_t i = 0; i < targets.count && analysis.kind == MINE_ANALYSIS_EXACT && analysis.safe_count > 0;
         i++) {
        meets_mine |= mine_board_has_mine(&game->board, targets.cells[i]);
        if (mine_analysis_verdict(&analysis, targets.cells[i]) != MINE_VERDICT_SAFE) {
            made = (MineMove){MINE_ACTION_FORFEIT, targets.cells[i], 0};
        }
    }
    mine_analysis_free(&analysis);
    made = meets_mine ? move : made;
    return play(session, made.action, made.cell, error);
}

MineMoveResult mine_session_move(MineSession *session, MineAction action, Cell cell, Error *error) {
    const MineGame *game = &session->document->game;
    if (session->activity != MINE_PLAYING && session->activity != MINE_WATCHING) {
        return MINE_MOVE_NOTHING;
    }
    if (action == MINE_ACTION_OPEN && mine_game_awaits_mines(game) &&
        mine_position_at(&game->position, cell) == MINE_TILE_HIDDEN) {
        return MINE_MOVE_NEEDS_MINES;
    }
    const MineMove move = {action, cell, 0};
    const bool is_judged = session->is_strict && action != MINE_ACTION_FLAG &&
                           game->state == MINE_GAME_PLAYING && mine_game_allows(game, move);
    return is_judged ? play_strictly(session, move, error) : play(session, action, cell, error);
}

MineMoveResult mine_session_cycle_mark(MineSession *session, Cell cell, Error *error) {
    MineGame *game = &session->document->game;
    const MineTile tile = mine_position_at(&game->position, cell);
    if (session->activity != MINE_PLAYING || mine_tile_is_open(tile)) {
        return MINE_MOVE_NOTHING;
    }
    if (mine_game_set_question(game, cell, tile == MINE_TILE_FLAGGED) && tile == MINE_TILE_HIDDEN) {
        return MINE_MOVE_MADE;
    }
    if (game->questions.failed) {
        game->questions.failed = error_out_of_memory(error);
        return MINE_MOVE_FAILED;
    }
    return play(session, MINE_ACTION_FLAG, cell, error);
}

MineMoveResult mine_session_flag_around(MineSession *session, Cell cell, Error *error) {
    const MineGame *game = &session->document->game;
    const Neighbours hidden = mine_position_around(&game->position, cell, MINE_TILE_HIDDEN);
    const MineTile tile = mine_position_at(&game->position, cell);
    const bool fits =
        mine_tile_is_open(tile) &&
        hidden.count + mine_position_around(&game->position, cell, MINE_TILE_FLAGGED).count == (int32_t)tile;
    MineMoveResult result = MINE_MOVE_NOTHING;
    for (int32_t i = 0; fits && i < hidden.count && result != MINE_MOVE_FAILED; i++) {
        result = mine_session_move(session, MINE_ACTION_FLAG, hidden.cells[i], error);
    }
    return result;
}

MineMoveResult mine_session_lay(MineSession *session, const BitGrid *layout, Cell start, Error *error) {
    return mine_game_lay(&session->document->game, layout, start, error)
               ? play(session, MINE_ACTION_OPEN, start, error)
               : MINE_MOVE_FAILED;
}

/* A hint clicks only on cells that show the tile it expects, so that none is an idle click. */
typedef struct HintMoves {
    MineSession *session;
    MineMoveResult result;
    Error *error;
} HintMoves;

static void move_on(HintMoves *moves, MineAction action, const Cell cells[], size_t count, MineTile tile) {
    for (size_t i = 0; i < count; i++) {
        if (mine_position_at(&moves->session->document->game.position, cells[i]) == tile) {
            const MineMoveResult result = mine_session_move(moves->session, action, cells[i], moves->error);
            moves->result = MAX(moves->result, result);
        }
    }
}

MineMoveResult mine_session_follow_hint(MineSession *session, const MineHint *hint, Error *error) {
    HintMoves moves = {session, MINE_MOVE_NOTHING, error};
    const bool uses_flags = session->activity == MINE_WATCHING || session->document->game.flags > 0;
    if (mine_session_game_is(session, MINE_GAME_PLAYING)) {
        mine_document_mark_helped(session->document, MINE_HELP_HINT);
    }
    move_on(&moves, MINE_ACTION_FLAG, &hint->cell, 1, MINE_TILE_FLAGGED);
    for (size_t i = 0; uses_flags && i < hint->step_count; i++) {
        const MineCells *mines = &hint->steps[i].mines;
        move_on(&moves, MINE_ACTION_FLAG, mines->items, mines->count, MINE_TILE_HIDDEN);
    }
    move_on(&moves, MINE_ACTION_OPEN, &hint->cell, 1, MINE_TILE_HIDDEN);
    if (hint->step_count > 0) {
        const MineCells *safe = &hint->steps[hint->step_count - 1].safe;
        move_on(&moves, MINE_ACTION_OPEN, safe->items, safe->count, MINE_TILE_HIDDEN);
    }
    return moves.result;
}

MineHint mine_session_first_hint(const MineSession *session) {
    const MineGame *game = &session->document->game;
    MineHint hint = {.kind = MINE_HINT_SAFE, .cell = game->start};
    if (mine_game_awaits_mines(game)) {
        hint.cell = mine_size_middle(game->size);
        hint.summary =
            MESSAGE("The first click is always safe, wherever it falls. The middle is a good place.");
    } else if (mine_board_has_mine(&game->board, game->start)) {
        hint.kind = MINE_HINT_NONE;
        hint.summary = MESSAGE("This board has no safe start cell.");
    } else {
        hint.summary = MESSAGE("This is the board's start cell. It is safe to open.");
    }
    return hint;
}

bool mine_session_edit(MineSession *session, MineEdit edit, Error *error) {
    if (!mine_document_edit(session->document, edit, error)) {
        return false;
    }
    mine_history_note_step(&session->history);
    return true;
}

bool mine_session_type(MineSession *session, Cell *cursor, MineTile tile, bool backwards, Error *error) {
    const MineSize size = session->document->position.size;
    const Cell before = *cursor;
    const int64_t index = (int64_t)mine_size_index(size, before) + (backwards ? -1 : 1);
    *cursor = mine_size_cell(size, (size_t)CLAMP(index, 0, (int64_t)mine_size_cells(size) - 1));
    return mine_session_edit(session, (MineEdit){MINE_EDIT_TILE, backwards ? *cursor : before, (int32_t)tile},
                             error);
}

void mine_session_set_review(MineSession *session, MineReview review, MineGame copy) {
    session->review = review;
    session->replay = copy;
}

size_t mine_session_reviewed_move(const MineSession *session) {
    return session->activity == MINE_REVIEWING ? session->replay.played : session->review.count;
}

void mine_session_review_move(MineSession *session, size_t move) {
    session->activity = move < session->review.count ? MINE_REVIEWING : MINE_FINISHED;
    mine_game_seek(&session->replay, move);
    session->playback = (MinePlayback){
        .milliseconds = move < session->review.count ? session->replay.moves[move].milliseconds : 0};
}

void mine_session_review_time(MineSession *session, int64_t milliseconds) {
    mine_session_review_move(session,
                             MIN(mine_game_moves_by(&session->replay, milliseconds), session->review.count));
    session->playback.milliseconds = milliseconds;
}

void mine_session_toggle_playback(MineSession *session, double now) {
    MinePlayback *playback = &session->playback;
    if (session->activity != MINE_REVIEWING) {
        mine_session_review_move(session, 0);
    }
    playback->runs = !playback->runs;
    playback->origin = now - (double)playback->milliseconds / 1000;
}

bool mine_session_run_playback(MineSession *session, double now) {
    const MinePlayback before = session->playback;
    const size_t move = mine_session_reviewed_move(session);
    if (before.runs) {
        mine_session_review_time(session, MAX(llround((now - before.origin) * 1000), before.milliseconds));
        session->playback.runs = session->activity == MINE_REVIEWING;
        session->playback.origin = before.origin;
    }
    return mine_session_reviewed_move(session) != move;
}

size_t mine_session_move_beside(const MineSession *session, int32_t step, bool notable_only) {
    const MineReview *review = &session->review;
    size_t move = mine_session_reviewed_move(session);
    do {
        move = (size_t)floor_modulo((int64_t)move + step, (int64_t)review->count + 1);
    } while (notable_only && move < review->count && !mine_note_is_notable(&review->notes[move]) &&
             !mine_review_pause_before(review, move));
    return move;
}

const MineNote *mine_session_reviewed_note(const MineSession *session) {
    return session->activity == MINE_REVIEWING ? &session->review.notes[session->replay.played] : NULL;
}

void mine_session_play_on(MineSession *session) {
    MineGame *game = &session->document->game;
    game->helped[MINE_HELP_UNDO] = true;
    mine_game_seek(game, session->activity == MINE_REVIEWING ? session->replay.played : game->played - 1);
    board_changed(session, MINE_PLAYING);
}
