#include "cli/mines/input.h"

#include "core/formats/mines/document_text.h"

static bool convert(Content *content, Format format, const Host *host, Cell *start, Error *error) {
    MineDocument document = {0};
    Buffer text = {0};
    const bool done =
        mine_document_read(buffer_span(&content->data), content->format, host, &document, error) &&
        (format == FORMAT_MINE_POSITION || mine_document_layout(&document) ||
         FAIL(error, "this game has no mines yet; they are laid at the first click")) &&
        mine_document_write(&document, format, &text, error);
    if (done && start && content->format != FORMAT_MBF) {
        *start = document.game.start;
    }
    mine_document_free(&document);
    buffer_free(&content->data);
    content->data = text;
    content->format = format;
    return done;
}

bool cli_mines_read(CliCall *call, Format format, Content *content, Cell *start, Error *error) {
    if (!cli_read(call, content, error)) {
        return false;
    }
    const bool is_one_board = content->format == FORMAT_MBF || content->format == FORMAT_MINE_GAME ||
                              content->format == FORMAT_MINE_CODE;
    if (is_one_board && !convert(content, format, &call->host, start, error)) {
        content_free(content);
        return false;
    }
    return true;
}

MineBoardSet *cli_mines_read_set(CliCall *call, Format format, Cell *start, Error *error) {
    Content content;
    if (!cli_mines_read(call, format, &content, start, error)) {
        return NULL;
    }
    MineBoardSet *set = mine_board_set_read(buffer_span(&content.data), format, NULL, error);
    content_free(&content);
    return set;
}
