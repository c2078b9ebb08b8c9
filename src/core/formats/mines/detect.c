#include "core/formats/mines/detect.h"

#include "core/formats/mines/board_file.h"
#include "core/formats/mines/code.h"
#include "core/formats/mines/fields.h"
#include "core/formats/mines/mbf.h"
#include "core/formats/mines/replay/avf.h"
#include "core/formats/mines/replay/evf.h"
#include "core/formats/mines/replay/rawvf.h"
#include "core/formats/mines/replay/rmv.h"
#include "core/formats/mines/saved_game.h"
#include "core/formats/mines/tatham.h"

Format mine_detect_binary(Span bytes) {
    if (rmv_detect(bytes)) {
        return FORMAT_RMV;
    }
    /* Of the three that have no signature, a replay may by chance have the length of a board. */
    const Format replay = avf_detect(bytes) ? FORMAT_AVF : evf_detect(bytes) ? FORMAT_EVF : FORMAT_TEXT;
    const bool is_whole_avf = replay == FORMAT_AVF && span_contains_folded(bytes, "Minesweeper Arbiter");
    return mbf_detect(bytes) && !is_whole_avf ? FORMAT_MBF : replay;
}

static bool starts_with_board_size(Span text) {
    LineScanner lines = {.rest = text};
    Span line;
    int64_t numbers[3];
    return lines_next_filled(&lines, &line) && mine_size_split(line, numbers);
}

Format mine_detect_text(Span text) {
    if (mine_saved_game_detect(text)) {
        return FORMAT_MINE_GAME;
    }
    if (mine_code_detect(text)) {
        return FORMAT_MINE_CODE;
    }
    if (board_file_detect(text)) {
        return FORMAT_MINE_BOARD;
    }
    if (rawvf_detect(text)) {
        return FORMAT_RAWVF;
    }
    if (tatham_detect(text)) {
        return FORMAT_TATHAM;
    }
    if (mine_fields_detect(text)) {
        return FORMAT_MINE_FIELDS;
    }
    return starts_with_board_size(text) ? FORMAT_MINE_POSITION : FORMAT_TEXT;
}
