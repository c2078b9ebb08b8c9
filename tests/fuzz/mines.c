#include "core/formats/mines/code.h"
#include "core/formats/mines/document_text.h"
#include "core/formats/mines/fields.h"
#include "core/formats/mines/game_log_text.h"
#include "core/formats/mines/mbf.h"
#include "core/formats/mines/position_text.h"
#include "core/formats/mines/records_text.h"
#include "core/formats/mines/replay/rawvf.h"
#include "core/formats/mines/saved_game.h"
#include "core/formats/mines/skills_text.h"
#include "core/mines/solver/explain/review.h"
#include "fuzz/targets.h"

static bool rewrite_positions(Span text, Buffer *out, Error *error) {
    LineScanner lines = {.rest = text};
    for (MinePosition position; mine_position_next(&lines, &position, error); mine_position_free(&position)) {
        if (position.size.width == 0) {
            return true;
        }
        mine_position_write(&position, out);
    }
    return false;
}

static bool rewrite_game(Span text, Buffer *out, Error *error) {
    MineGame game;
    if (!mine_saved_game_read(text, &game, error)) {
        return false;
    }
    mine_saved_game_write(&game, out);
    mine_game_free(&game);
    return true;
}

static bool rewrite_code(Span text, Buffer *out, Error *error) {
    MineGame game;
    if (!mine_code_read(text, &game, error)) {
        return false;
    }
    mine_code_write(&game, out);
    mine_game_free(&game);
    return true;
}

static bool rewrite_mbf(Span bytes, Buffer *out, Error *error) {
    BitGrid layout;
    if (!mbf_read(bytes, &layout, error)) {
        return false;
    }
    FUZZ_REQUIRE(mbf_write(&layout, out, error));
    bit_grid_free(&layout);
    return true;
}

static bool rewrite_records(Span text, Buffer *out, Error *error) {
    MineRecords records;
    if (!mine_records_read(text, &records, error)) {
        return false;
    }
    mine_records_write(&records, out);
    mine_records_free(&records);
    return true;
}

bool fuzz_mine_fields(const Content *content, Error *error) {
    Buffer answer = {0};
    const bool read = mine_fields_answer(buffer_span(&content->data), 0, NULL, NULL, &answer, error);
    buffer_free(&answer);
    return read;
}

bool fuzz_mine_position(const Content *content, Error *error) {
    return fuzz_rewrite_twice(rewrite_positions, content, error);
}

bool fuzz_mine_game(const Content *content, Error *error) {
    return fuzz_rewrite_twice(content->format == FORMAT_MINE_CODE ? rewrite_code : rewrite_game, content,
                              error);
}

bool fuzz_mine_document(const Content *content, Error *error) {
    MineDocument document;
    Buffer stored = {0};
    if (!mine_document_read(buffer_span(&content->data), content->format, NULL, &document, error)) {
        return false;
    }
    FUZZ_REQUIRE(mine_document_write_stored(&document, &stored, error));
    mine_document_free(&document);
    FUZZ_REQUIRE(mine_document_read_stored(buffer_span(&stored), NULL, &document, error));
    mine_document_free(&document);
    buffer_free(&stored);
    return true;
}

bool fuzz_mbf(const Content *content, Error *error) {
    return fuzz_rewrite_twice(rewrite_mbf, content, error);
}

bool fuzz_mine_records(const Content *content, Error *error) {
    return fuzz_rewrite_twice(rewrite_records, content, error);
}

static bool rewrite_stored(Span text, Buffer *out, Error *error) {
    MineDocument document;
    if (!mine_document_read_stored(text, NULL, &document, error)) {
        return false;
    }
    FUZZ_REQUIRE(mine_document_write_stored(&document, out, error));
    mine_document_free(&document);
    return true;
}

bool fuzz_stored_mines(const Content *content, Error *error) {
    return fuzz_rewrite_twice(rewrite_stored, content, error);
}

/* A finished game keeps its moves as RawVF. */
bool fuzz_mine_replay(const Content *content, Error *error) {
    MineDocument document;
    if (!fuzz_mine_document(content, error)) {
        return false;
    }
    FUZZ_REQUIRE(mine_document_read(buffer_span(&content->data), content->format, NULL, &document, error));
    Buffer text = {0};
    MineGame again = {0};
    MineReview review = {0};
    if (mine_game_is_over(&document.game)) {
        rawvf_write(&document.game, &text);
        FUZZ_REQUIRE(rawvf_read(buffer_span(&text), &again, error) && again.state == document.game.state &&
                     again.played == document.game.played);
        FUZZ_REQUIRE(mine_review(&again, NULL, &review, error));
    }
    mine_review_free(&review);
    mine_game_free(&again);
    buffer_free(&text);
    mine_document_free(&document);
    return true;
}

static bool rewrite_history(Span text, Buffer *out, Error *error) {
    GameLog log;
    if (!game_log_read(text, &log, error)) {
        return false;
    }
    game_log_write(&log, out);
    game_log_free(&log);
    return true;
}

bool fuzz_mine_history(const Content *content, Error *error) {
    return fuzz_rewrite_twice(rewrite_history, content, error);
}

static bool rewrite_skills(Span text, Buffer *out, Error *error) {
    Skills skills;
    if (!skills_read(text, &skills, error)) {
        return false;
    }
    skills_write(&skills, out);
    return true;
}

bool fuzz_mine_practice(const Content *content, Error *error) {
    return fuzz_rewrite_twice(rewrite_skills, content, error);
}
