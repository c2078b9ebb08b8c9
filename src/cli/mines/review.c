#include "core/mines/solver/explain/review.h"
#include "cli/command.h"
#include "cli/mines/report.h"
#include "core/formats/mines/document_text.h"
#include "core/mines/game/score.h"

#include <inttypes.h>

enum { MOST_PROOFS = 20 }; /* each costs an analysis of the whole board */

typedef struct Reviewed {
    MineGame *game;
    MineScore score;
    MineReview review;
} Reviewed;

static const char *const MARK_NAMES[MINE_NOTE_KIND_COUNT] = {
    [MINE_NOTE_FORCED_GUESS] = "forced-guess",     [MINE_NOTE_POOR_GUESS] = "poor-guess",
    [MINE_NOTE_NEEDLESS_GUESS] = "needless-guess", [MINE_NOTE_KNOWN_MINE] = "known-mine",
    [MINE_NOTE_WRONG_FLAG] = "wrong-flag",
};

static double seconds(int64_t milliseconds) {
    return (double)milliseconds / 1000;
}

static void write_line(Message message, Buffer *out) {
    message_format(&message, NULL, out);
    buffer_add_byte(out, '\n');
}

static void write_figures(const Reviewed *reviewed, Buffer *out) {
    static const char *const STATES[] = {"Not begun", "Unfinished after", "Won in", "Lost after"};
    const MineGame *game = reviewed->game;
    const MineScore *score = &reviewed->score;
    mine_size_write(game->size, out);
    buffer_printf(out, ". %s", STATES[game->state]);
    if (game->state != MINE_GAME_READY) {
        buffer_printf(out, " %.3f s", seconds(game->milliseconds));
    }
    buffer_printf(out,
                  ".\n3BV: %d of %d, %.2f a second. Clicks: %" PRId64 ", for an efficiency of %.0f%%.\n"
                  "Wasted clicks: %" PRId64 " that changed nothing, and %" PRId64
                  " on flags that no chord used.\n",
                  score->solved_3bv, score->board_3bv, score->per_second, score->clicks,
                  score->efficiency * 100, score->idle_clicks, score->flag_clicks);
    if (game->state == MINE_GAME_LOST) {
        write_line(mine_note_describe_loss(&reviewed->review.notes[game->played - 1]), out);
    }
}

static void write_pauses(const MineReview *review, Buffer *out) {
    buffer_add_text(
        out, review->pause_count > 0 ? "\nLongest pauses, and the pattern that was there to be seen:\n" : "");
    for (const MinePause *pause = review->pauses; pause < review->pauses + review->pause_count; pause++) {
        buffer_printf(out, "  %.2f s before move %zu: ", seconds(pause->milliseconds), pause->move + 1);
        write_line(pause->pattern, out);
    }
}

static bool write_proof(MineGame *game, const MineNote *note, Buffer *out, Error *error) {
    MineAnalysis analysis = {0};
    MineHint hint = {0};
    mine_game_seek(game, note->proved_at);
    const bool done = mine_analyze(&game->position, NULL, &analysis, error) &&
                      mine_hint_explain(&game->position, &analysis, note->cell, NULL, &hint, error);
    if (hint.step_count > 0) {
        buffer_add_text(out, "    ");
        cli_write_hint(&hint, true, out);
        buffer_add_byte(out, '\n');
    }
    mine_hint_free(&hint);
    mine_analysis_free(&analysis);
    return done;
}

static bool write_marks(const Reviewed *reviewed, Buffer *out, Error *error) {
    size_t marks = 0;
    size_t proofs = 0;
    for (size_t move = 0; move < reviewed->review.count; move++) {
        const MineNote *note = &reviewed->review.notes[move];
        if (!mine_note_is_notable(note)) {
            continue;
        }
        buffer_printf(out, "%s  Move %zu, at %.2f s, on (%d,%d). ",
                      marks++ == 0 ? "\nMarked moves (row,column):\n" : "", move + 1,
                      seconds(reviewed->game->moves[move].milliseconds), note->cell.y, note->cell.x);
        const Message words = mine_note_describe(note, move);
        message_format(&words, NULL, out);
        if (note->has_better) {
            buffer_printf(out, " Ringed: (%d,%d).", note->better.y, note->better.x);
        }
        buffer_add_byte(out, '\n');
        if (note->is_proved && proofs++ < MOST_PROOFS && !write_proof(reviewed->game, note, out, error)) {
            return false;
        }
    }
    buffer_add_text(out, marks == 0 ? "\nNo guesses, and no wrong flags.\n" : "");
    return true;
}

static void write_json_message(Message message, Buffer *out) {
    Buffer text = {0};
    message_format(&message, NULL, &text);
    buffer_add_json_string(out, buffer_span(&text));
    out->failed |= text.failed;
    buffer_free(&text);
}

static void write_json_mark(const Reviewed *reviewed, size_t move, Buffer *out) {
    const MineNote *note = &reviewed->review.notes[move];
    buffer_printf(out,
                  "{\"move\": %zu, \"time\": %.3f, \"cell\": [%d,%d], \"kind\": \"%s\", \"probability\": "
                  "%.6g, \"exact\": %s",
                  move + 1, seconds(reviewed->game->moves[move].milliseconds), note->cell.y, note->cell.x,
                  MARK_NAMES[note->kind], note->chance, note->is_estimate ? "false" : "true");
    if (note->has_better) {
        buffer_printf(out, ", \"best\": [%d,%d], \"best_probability\": %.6g", note->better.y, note->better.x,
                      note->better_chance);
    }
    if (note->is_proved) {
        buffer_printf(out, ", \"proved_by_move\": %zu", note->proved_at + 1);
    }
    buffer_add_text(out, ", \"note\": ");
    write_json_message(mine_note_describe(note, move), out);
    buffer_add_byte(out, '}');
}

static void write_json(const Reviewed *reviewed, Buffer *out) {
    const MineGame *game = reviewed->game;
    const MineScore *score = &reviewed->score;
    const MineReview *review = &reviewed->review;
    buffer_printf(out,
                  "{\"width\": %d, \"height\": %d, \"mines\": %d, \"3bv\": %d, \"time\": %.3f, \"won\": %s, "
                  "\"finished\": %s, "
                  "\"solved_3bv\": %d, \"moves\": %zu, \"clicks\": %" PRId64 ", \"idle_clicks\": %" PRId64
                  ", \"unused_flag_clicks\": %" PRId64 ", \"pauses\": [",
                  game->size.width, game->size.height, game->size.mines, score->board_3bv,
                  seconds(game->milliseconds), game->state == MINE_GAME_WON ? "true" : "false",
                  mine_game_is_over(game) ? "true" : "false", score->solved_3bv, review->count, score->clicks,
                  score->idle_clicks, score->flag_clicks);
    for (size_t i = 0; i < review->pause_count; i++) {
        buffer_printf(out, "%s{\"move\": %zu, \"seconds\": %.3f, \"pattern\": ", i > 0 ? ", " : "",
                      review->pauses[i].move + 1, seconds(review->pauses[i].milliseconds));
        write_json_message(review->pauses[i].pattern, out);
        buffer_add_byte(out, '}');
    }
    buffer_add_text(out, "], \"marks\": [");
    for (size_t move = 0, marks = 0; move < review->count; move++) {
        if (mine_note_is_notable(&review->notes[move])) {
            buffer_add_text(out, marks++ > 0 ? ", " : "");
            write_json_mark(reviewed, move, out);
        }
    }
    buffer_add_text(out, "]}\n");
}

static bool read_game(CliCall *call, MineDocument *document, Error *error) {
    Content content;
    if (!cli_read(call, &content, error)) {
        return false;
    }
    const Format format = content.format;
    const MessageId expected = PHRASE("a replay or a saved game");
    const bool done =
        format == FORMAT_MINE_GAME || (format >= FORMAT_RAWVF && format <= FORMAT_EVF)
            ? mine_document_read_layout(buffer_span(&content.data), format, &call->host, document, error)
        : format == FORMAT_TEXT
            ? FAIL(error, "found no replay; expected AVF, RMV, EVF, RawVF or a saved game")
            : format_refuse(format, expected, error);
    content_free(&content);
    return done;
}

static bool run(CliCall *call, Error *error) {
    MineDocument document = {0};
    Reviewed reviewed = {.game = &document.game};
    bool done = read_game(call, &document, error) && mine_score_of(reviewed.game, &reviewed.score, error) &&
                mine_review(reviewed.game, &call->host, &reviewed.review, error);
    if (done && cli_option(call, "json")) {
        write_json(&reviewed, &call->output);
    } else if (done) {
        write_figures(&reviewed, &call->output);
        write_pauses(&reviewed.review, &call->output);
        done = write_marks(&reviewed, &call->output, error);
    }
    mine_review_free(&reviewed.review);
    mine_document_free(&document);
    return done;
}

static const CliOption OPTIONS[] = {
    {"json", 0, NULL, "one line with the figures, the pauses and the marked moves"},
    {0},
};

const CliCommand CLI_MINES_REVIEW = {
    .mode = "mines",
    .name = "review",
    .summary = "Review a replay or a saved game: its guesses, wrong flags and pauses\n"
               "It reads AVF, RMV, EVF and RawVF replays, and Gridplay's own .minegame.",
    .example = "gridplay-cli mines review expert.avf",
    .options = OPTIONS,
    .run = run,
};
