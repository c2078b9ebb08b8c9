#include "cli/mines/input.h"

#include "core/formats/mines/work_text.h"

static bool convert(Content *content, Format format, const Host *host, Cell *start, Error *error) {
    MinesWork work = {0};
    Buffer text = {0};
    const bool done = mines_work_read(buffer_span(&content->data), content->format, host, &work, error) &&
                      (format == FORMAT_MINE_POSITION || mines_work_layout(&work) ||
                       FAIL(error, "this game has no mines yet; they are laid at the first click")) &&
                      mines_work_write(&work, format, &text, error);
    if (done && start && content->format != FORMAT_MBF) {
        *start = work.game.start;
    }
    mines_work_free(&work);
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
