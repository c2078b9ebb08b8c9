#include "cli/mines/input.h"

#include "core/formats/mines/document_text.h"

static bool convert(Content *content, Format format, const Host *host, Cell *start, Error *error) {
    MineDocument document = {0};
    Buffer text = {0};
    const bool done = (format == FORMAT_MINE_POSITION ? mine_document_read : mine_document_read_layout)(
                          buffer_span(&content->data), content->format, host, &document, error) &&
                      mine_document_write(&document, format, &text, error);
    if (done && start && content->format != FORMAT_MBF && content->format != FORMAT_MINE_BOARD) {
        *start = document.game.start;
    }
    mine_document_free(&document);
    buffer_free(&content->data);
    content->data = text;
    content->format = format;
    return done;
}

/* A broken field or position may be detected as any rows, and its reader names the line. */
static bool make_readable(Content *content, Format format, const Host *host, Cell *start, Error *error) {
    const Format found = content->format;
    if (found == format || found == FORMAT_TEXT || found == FORMAT_NUMBERS || found == FORMAT_CELLS ||
        found == FORMAT_FU) {
        return true;
    }
    if (format_is_mines(found) && found != FORMAT_MINE_FIELDS && found != FORMAT_MINE_POSITION) {
        return convert(content, format, host, start, error);
    }
    return format_refuse(found,
                         format == FORMAT_MINE_POSITION ? PHRASE("a Minesweeper position")
                                                        : PHRASE("a field with its mines"),
                         error);
}

bool cli_mines_read(CliCall *call, Format format, Content *content, Cell *start, Error *error) {
    if (!cli_read(call, content, error)) {
        return false;
    }
    if (!make_readable(content, format, &call->host, start, error)) {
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
