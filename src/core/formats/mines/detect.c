#include "core/formats/mines/detect.h"

#include "core/formats/mines/board_file.h"
#include "core/formats/mines/code.h"
#include "core/formats/mines/fields.h"
#include "core/formats/mines/mbf.h"
#include "core/formats/mines/saved_game.h"
#include "core/formats/mines/tatham.h"

Format mine_detect_binary(Span bytes) {
    return mbf_detect(bytes) ? FORMAT_MBF : FORMAT_TEXT;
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
    if (tatham_detect(text)) {
        return FORMAT_TATHAM;
    }
    if (mine_fields_detect(text)) {
        return FORMAT_MINE_FIELDS;
    }
    return starts_with_board_size(text) ? FORMAT_MINE_POSITION : FORMAT_TEXT;
}
