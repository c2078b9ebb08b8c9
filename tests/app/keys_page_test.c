/* docs/keys.md is made from the command tables. Run this with UPDATE_DOCS=1 to write it again. */
#include "app/driver.h"

#include "platform/file.h"

#define PAGE TESTS_FOLDER "/../docs/keys.md"

static const char *english(MessageId phrase) {
    return test_say(&(Message){.id = phrase});
}

static void write_rows(const CommandContext *context, Buffer *rows) {
    for (const Gesture *gesture = context->gestures; gesture && gesture->effect; gesture++) {
        buffer_printf(rows, "| %s | %s |\n", english(gesture->action), english(gesture->effect));
    }
    for (const Command *command = context->commands; command->name; command++) {
        if (command->keys && command->label) {
            buffer_add_text(rows, "|");
            Span rest = span_of(command->keys);
            for (Span chord; span_take_word(&rest, &chord);) {
                buffer_printf(rows, " `%.*s`", (int)chord.size, chord.data);
            }
            buffer_printf(rows, " | %s |\n", english(command->tip ? command->tip : command->label));
        }
    }
}

/* The outermost first. */
static void write_contexts(MessageId mode, const CommandContext *contexts, Buffer *page) {
    if (!contexts->title) {
        return;
    }
    write_contexts(mode, contexts + 1, page);
    Buffer rows = {0};
    write_rows(contexts, &rows);
    if (rows.size > 0 && strcmp(contexts->title, mode) != 0) {
        buffer_printf(page, "\n### %s\n", english(contexts->title));
    }
    if (rows.size > 0) {
        buffer_printf(page, "\n| Keys or mouse | Effect |\n|---|---|\n%s", rows.data);
    }
    buffer_free(&rows);
}

static void write_section(MessageId title, const CommandContext *contexts, Buffer *page) {
    buffer_printf(page, "\n## %s\n", english(title));
    write_contexts(title, contexts, page);
}

TEST(the_page_agrees_with_the_tables) {
    Buffer page = {0};
    buffer_add_text(
        &page, "# Keys and mouse\n\n"
               "`F1` shows the same in the window. On a layout that is not Latin, a key counts by its place\n"
               "on a US keyboard. `Tab` reaches every control, `Space` or `Enter` works it, and `Esc` gives\n"
               "the keyboard back to the grid.\n");
    write_section(SHELL_CONTEXTS->title, SHELL_CONTEXTS, &page);
    for (size_t i = 0; MODES[i]; i++) {
        write_section(MODES[i]->title, MODES[i]->contexts, &page);
    }
    const Span wanted = test_keep(&page);
    Error error;
    if (getenv("UPDATE_DOCS")) {
        assert_done(file_write(PAGE, wanted, &error), &error);
    }
    assert_string_equal(test_read(PAGE).data, wanted.data);
}

TEST_MAIN(cmocka_unit_test(the_page_agrees_with_the_tables))
