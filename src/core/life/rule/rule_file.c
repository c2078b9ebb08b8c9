#include "core/life/rule/rule_file.h"

#include <string.h>

enum { LONGEST_STATE_NAME = 60 };

size_t rule_file_start(Span text) {
    LineScanner lines = {.rest = text};
    for (Span line; lines_next_filled(&lines, &line);) {
        if (span_starts_with(line, "@RULE ") || span_starts_with(line, "@RULE\t")) {
            return (size_t)(line.data - text.data);
        }
    }
    return text.size;
}

Span rule_file_find(Span text, Span name) {
    for (text = span_from(text, rule_file_start(text)); text.size > 0;) {
        Span rest = span_from(text, strlen("@RULE"));
        const Span file = span_head(text, strlen("@RULE") + rule_file_start(rest));
        Span word = {0};
        if (span_take_word(&rest, &word) && spans_equal_folded(word, name)) {
            return file;
        }
        text = span_from(text, file.size);
    }
    return text;
}

/* The lines from `ahead` up to the next heading, which it moves to. */
static LineScanner take_section(LineScanner *ahead) {
    LineScanner section = *ahead;
    LineScanner next = *ahead;
    for (Span line; lines_next_filled(&next, &line) && line.data[0] != '@';) {
        *ahead = next;
    }
    section.rest.size -= ahead->rest.size;
    return section;
}

static uint32_t color_between(const int64_t ends[6], int32_t step, int32_t steps) {
    uint32_t color = 0xFF;
    for (size_t i = 0; i < 3; i++) {
        color = color << 8 | (uint32_t)(ends[i] + (ends[3 + i] - ends[i]) * step / MAX(steps, 1));
    }
    return color;
}

/* A state and its colour, or the two ends of a gradient over the live states. Like Golly, it passes over
 * anything else. */
static void read_color(RuleFile *file, Span line) {
    const int32_t states = file->tree.states;
    int64_t numbers[7] = {0};
    size_t count = 0;
    for (; count < 6 && span_take_integer(&line, &numbers[count]); count++) {
        if (numbers[count] < 0 || numbers[count] > UINT8_MAX) {
            return;
        }
        span_take(&line, ",");
    }
    for (int32_t state = 0; state < states; state++) {
        if (count == 6 ? state > 0 : count >= 4 && state == numbers[0]) {
            file->colors[state] =
                count == 6 ? color_between(numbers, state - 1, states - 2) : color_between(&numbers[1], 0, 1);
            file->has_colors = true;
        }
    }
}

static void read_name(RuleFile *file, Span line) {
    int64_t state = 0;
    if (span_take_integer(&line, &state) && state >= 0 && state < file->tree.states) {
        file->names[state] = utf8_head(span_trim(line), LONGEST_STATE_NAME);
    }
}

static void read_lines(RuleFile *file, LineScanner lines, void (*read)(RuleFile *file, Span line)) {
    for (Span line; section_next_line(&lines, &line);) {
        read(file, line);
    }
}

static bool read_transitions(RuleFile *file, bool is_tree, LineScanner lines, Error *error) {
    if (!(is_tree ? decision_tree_read(&lines, &file->tree, error)
                  : transitions_read(&lines, &file->table, error))) {
        return error_at_line(error, lines.number);
    }
    if (!is_tree && !transitions_compile(&file->table, &file->tree, error)) {
        return false;
    }
    uint32_t cells = 0;
    for (int32_t i = 0; i < file->tree.depth; i++) {
        cells |= 1U << (4 - 3 * file->tree.inputs[i].y - file->tree.inputs[i].x);
    }
    file->neighbourhood = (Neighbourhood)(cells & NEIGHBOURHOOD_MOORE);
    return true;
}

/* Of each kind of section the first counts, and of a table and a tree the first. */
static bool read_sections(RuleFile *file, Error *error) {
    LineScanner lines = {.rest = buffer_span(&file->text)};
    LineScanner colors = {0};
    LineScanner names = {0};
    take_section(&lines);
    for (Span heading; lines_next_filled(&lines, &heading);) {
        const LineScanner section = take_section(&lines);
        const bool is_tree = span_starts_with(heading, "@TREE");
        colors = colors.number == 0 && span_starts_with(heading, "@COLORS") ? section : colors;
        names = names.number == 0 && span_starts_with(heading, "@NAMES") ? section : names;
        if (file->tree.size == 0 && (is_tree || span_starts_with(heading, "@TABLE")) &&
            !read_transitions(file, is_tree, section, error)) {
            return false;
        }
    }
    read_lines(file, colors, read_color);
    read_lines(file, names, read_name);
    return file->tree.size > 0 || FAIL(error, "it has no @TABLE or @TREE");
}

RuleFile *rule_file_read(Span name, Span text, Error *error) {
    RuleFile *file = malloc_or_fail(sizeof *file, error);
    if (!file) {
        return NULL;
    }
    *file = (RuleFile){0};
    if (text.size <= RULE_FILE_LIMIT) {
        buffer_add(&file->text, text);
    }
    Span heading = span_from(buffer_span(&file->text), strlen("@RULE"));
    const bool done = (text.size <= RULE_FILE_LIMIT || FAIL(error, "it is past the limit of 16 MiB")) &&
                      buffer_check(&file->text, error) &&
                      ((span_starts_with(text, "@RULE") && span_take_word(&heading, &file->name) &&
                        spans_equal_folded(file->name, name)) ||
                       FAIL(error, "expected it to start with @RULE {0}", name)) &&
                      read_sections(file, error);
    if (!done) {
        rule_file_free(file);
    }
    return done ? file : NULL;
}

void rule_file_free(RuleFile *file) {
    buffer_free(&file->text);
    free(file->tree.entries);
    transitions_free(&file->table);
    free(file);
}

size_t rule_file_bytes(const RuleFile *file) {
    return sizeof *file + file->text.size + file->tree.size * sizeof *file->tree.entries +
           file->table.count * sizeof(Transition);
}
