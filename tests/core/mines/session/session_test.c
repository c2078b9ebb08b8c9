#include "core/mines/session/session.h"
#include "support/mine_games.h"

#define assert_board(session, rows) assert_string_equal(test_view(mine_session_shown_position(session)), rows)

static MineMoveResult click(MineSession *session, MineAction action, int32_t x) {
    Error error;
    return mine_session_move(session, action, (Cell){x, 0}, &error);
}

static MineDocument new_game(MineSize size) {
    MineDocument document = {.kind = MINE_DOCUMENT_GAME};
    Error error;
    assert_done(mine_game_create(&document.game, size, MINE_KIND_CLASSIC, &error), &error);
    return document;
}

static MineDocument new_position(MineSize size) {
    MineDocument document = {.kind = MINE_DOCUMENT_POSITION};
    Error error;
    assert_done(mine_position_create(&document.position, size, &error), &error);
    return document;
}

/* A ranked game of one row, "..*..*...", after a first click on its left end at second 100. */
static void begin(MineSession *session) {
    MineDocument document = new_game((MineSize){9, 1, 2});
    BitGrid layout = test_layout("..*..*...");
    Error error;
    assert_done(mine_session_create(session, &document, &error), &error);
    mine_session_run_clock(session, 50);
    assert_int_equal(click(session, MINE_ACTION_OPEN, 0), MINE_MOVE_NEEDS_MINES);
    assert_int_equal(mine_session_lay(session, &layout, (Cell){0, 0}, &error), MINE_MOVE_MADE);
    mine_session_run_clock(session, 100);
    bit_grid_free(&layout);
}

static int64_t time_at(MineSession *session, double now) {
    mine_session_run_clock(session, now);
    return session->document->game.milliseconds;
}

static bool is_ranked(const MineSession *session) {
    return mine_game_is_ranked(&session->document->game);
}

TEST(the_clock_runs_from_the_first_click_to_the_last_and_a_win_is_recorded_once) {
    MineSession session;
    begin(&session);
    assert_int_equal(time_at(&session, 101.5), 1500);
    click(&session, MINE_ACTION_OPEN, 3);
    click(&session, MINE_ACTION_OPEN, 4);
    assert_int_equal(click(&session, MINE_ACTION_OPEN, 8), MINE_MOVE_ENDED_RANKED);
    assert_int_equal(session.activity, MINE_FINISHED);
    assert_int_equal(time_at(&session, 200), 1500);
    mine_session_undo(&session, DIRECTION_UNDO);
    assert_int_equal(click(&session, MINE_ACTION_OPEN, 8), MINE_MOVE_MADE);
    mine_session_free(&session);
}

TEST(no_time_counts_and_no_click_lands_while_paused_or_out_of_sight) {
    MineSession session;
    begin(&session);
    assert_int_equal(time_at(&session, 101), 1000);
    mine_session_set_paused(&session, true);
    assert_int_equal(time_at(&session, 200), 1000);
    assert_int_equal(click(&session, MINE_ACTION_OPEN, 2), MINE_MOVE_NOTHING);
    mine_session_set_paused(&session, false);
    assert_int_equal(time_at(&session, 300), 1000);
    mine_session_stop_clock(&session, 302);
    assert_int_equal(time_at(&session, 400), 3000);
    assert_int_equal(time_at(&session, 401), 4000);
    assert_true(is_ranked(&session));
    mine_session_free(&session);
}

TEST(a_pause_while_watching_goes_back_to_watching) {
    MineSession session;
    begin(&session);
    mine_session_set_watching(&session, true);
    mine_session_set_paused(&session, true);
    mine_session_set_paused(&session, true);
    mine_session_set_paused(&session, false);
    assert_int_equal(session.activity, MINE_WATCHING);
    mine_session_undo(&session, DIRECTION_UNDO);
    assert_int_equal(session.activity, MINE_PLAYING);
    mine_session_free(&session);
}

TEST(the_odds_a_hint_and_a_look_at_the_mines_each_end_the_ranking) {
    MineSession session;
    MineDocument layout;
    Error error;
    begin(&session);
    mine_session_toggle_odds(&session);
    assert_true(session.document->game.helped[MINE_HELP_ODDS]);
    mine_session_follow_hint(&session, &(MineHint){.kind = MINE_HINT_SAFE, .cell = {3, 0}}, &error);
    assert_board(&session, "01H1HHHHH");
    assert_true(session.document->game.helped[MINE_HELP_HINT]);
    assert_done(mine_document_derive(session.document, MINE_DOCUMENT_LAYOUT, &layout, &error), &error);
    assert_true(session.document->game.helped[MINE_HELP_KNOWN_BOARD]);
    mine_session_replace(&session, &layout);
    assert_int_equal(session.activity, MINE_EDITING_MINES);
    mine_session_free(&session);
}

TEST(undo_goes_back_past_new_games_to_one_that_is_then_not_ranked) {
    MineSession session;
    begin(&session);
    for (int games = 0; games < 3; games++) {
        MineDocument blank = new_game((MineSize){2, 1, 0});
        mine_session_replace(&session, &blank);
    }
    mine_session_undo(&session, DIRECTION_UNDO);
    assert_board(&session, "01HHHHHHH");
    assert_false(is_ranked(&session));
    assert_true(mine_history_can_move(&session.history, DIRECTION_REDO));
    click(&session, MINE_ACTION_FLAG, 2);
    assert_false(mine_history_can_move(&session.history, DIRECTION_REDO));
    mine_session_free(&session);
}

TEST(a_loss_is_stepped_through_and_played_on_from_a_guess) {
    MineSession session;
    MineReview review;
    MineGame copy;
    Error error;
    begin(&session);
    click(&session, MINE_ACTION_FLAG, 2);
    click(&session, MINE_ACTION_OPEN, 3);
    assert_int_equal(click(&session, MINE_ACTION_OPEN, 5), MINE_MOVE_ENDED_RANKED);
    assert_done(mine_review(&session.document->game, NULL, &review, &error), &error);
    assert_done(mine_game_copy(&session.document->game, &copy, &error), &error);
    mine_session_set_review(&session, review, copy);
    mine_session_review_move(&session, mine_session_move_beside(&session, -1, false));
    assert_int_equal(mine_session_reviewed_note(&session)->kind, MINE_NOTE_NEEDLESS_GUESS);
    mine_session_review_move(&session, mine_session_move_beside(&session, 1, false));
    assert_int_equal(session.activity, MINE_FINISHED);
    mine_session_review_move(&session, mine_session_move_beside(&session, 1, true));
    assert_int_equal(mine_session_reviewed_note(&session)->kind, MINE_NOTE_FORCED_GUESS);
    mine_session_play_on(&session);
    assert_int_equal(session.activity, MINE_PLAYING);
    assert_board(&session, "01FHHHHHH");
    assert_false(is_ranked(&session));
    mine_session_free(&session);
}

TEST(a_position_is_typed_across_its_rows_and_erased) {
    MineSession session;
    MineDocument position = new_position((MineSize){2, 2, 1});
    Cell cursor = {0, 0};
    Error error;
    assert_done(mine_session_create(&session, &position, &error), &error);
    mine_session_set_typing(&session, true);
    for (MineTile tile = 1; tile <= 5; tile++) {
        assert_done(mine_session_type(&session, &cursor, tile, false, &error), &error);
    }
    assert_board(&session, "12/35");
    assert_done(mine_session_type(&session, &cursor, MINE_TILE_HIDDEN, true, &error), &error);
    assert_board(&session, "12/H5");
    mine_session_undo(&session, DIRECTION_UNDO);
    assert_board(&session, "12/35");
    assert_int_equal(session.activity, MINE_TYPING);
    mine_session_free(&session);
}

TEST_MAIN(cmocka_unit_test(the_clock_runs_from_the_first_click_to_the_last_and_a_win_is_recorded_once),
          cmocka_unit_test(no_time_counts_and_no_click_lands_while_paused_or_out_of_sight),
          cmocka_unit_test(a_pause_while_watching_goes_back_to_watching),
          cmocka_unit_test(the_odds_a_hint_and_a_look_at_the_mines_each_end_the_ranking),
          cmocka_unit_test(undo_goes_back_past_new_games_to_one_that_is_then_not_ranked),
          cmocka_unit_test(a_loss_is_stepped_through_and_played_on_from_a_guess),
          cmocka_unit_test(a_position_is_typed_across_its_rows_and_erased))
