#include "core/formats/mines/entry.h"

const char *const MINE_KIND_NAMES[MINE_KIND_COUNT] = {
    [MINE_KIND_NO_GUESS] = "no-guess",
    [MINE_KIND_CLASSIC] = "classic",
    [MINE_KIND_GIVEN] = "given",
};

bool mine_entry_next(LineScanner *lines, MineEntry *entry) {
    const bool found = lines_next_filled(lines, &entry->rest);
    entry->line = lines->number + !found;
    entry->rest = found ? entry->rest : span_of("");
    return found;
}

static bool same_word(Span left, Span right) {
    bool same = left.size == right.size;
    for (size_t i = 0; same && i < left.size; i++) {
        same = ascii_lower(left.data[i]) == ascii_lower(right.data[i]);
    }
    return same;
}

bool mine_entry_take(MineEntry *entry, const char *words) {
    Span rest = entry->rest;
    Span wanted_words = span_of(words);
    for (Span wanted, found; span_take_word(&wanted_words, &wanted);) {
        if (!span_take_word(&rest, &found) || !same_word(found, wanted)) {
            return false;
        }
    }
    entry->rest = span_trim_left(rest);
    return true;
}

bool mine_entry_has_more(const MineEntry *entry) {
    return span_trim_left(entry->rest).size > 0;
}

bool mine_entry_expect(MineEntry *entry, const char *words, Error *error) {
    if (!mine_entry_has_more(entry)) {
        return FAIL_AT(error, entry->line, "found nothing more; expected \"{0}\"", words);
    }
    return mine_entry_take(entry, words) ||
           FAIL_AT(error, entry->line, "found \"{0}\"; expected \"{1}\"", span_trim(entry->rest), words);
}

static Span take_word(MineEntry *entry) {
    Span word = span_of("");
    span_take_word(&entry->rest, &word);
    return word;
}

bool mine_entry_number(MineEntry *entry, int64_t most, int64_t *value, Error *error) {
    const Span word = take_word(entry);
    Span rest = word;
    if (!span_take_integer(&rest, value) || rest.size > 0 || *value < 0 || *value > most) {
        return FAIL_AT(error, entry->line, "found \"{0}\"; expected a whole number from 0 to {1}", word,
                       most);
    }
    return true;
}

bool mine_entry_choice(MineEntry *entry, const char *const names[], size_t count, size_t *choice,
                       Error *error) {
    for (size_t i = 0; i < count; i++) {
        if (mine_entry_take(entry, names[i])) {
            *choice = i;
            return true;
        }
    }
    return FAIL_AT(error, entry->line, "found \"{0}\"; expected a word such as \"{1}\" or \"{2}\"",
                   take_word(entry), names[0], names[1]);
}

bool mine_entry_board(MineEntry *entry, MineSize *size, MineKind *kind, Error *error) {
    if (!mine_size_parse(take_word(entry), size, error)) {
        error->line = entry->line;
        return false;
    }
    size_t choice = 0;
    if (!mine_entry_choice(entry, MINE_KIND_NAMES, MINE_KIND_COUNT, &choice, error)) {
        return false;
    }
    *kind = (MineKind)choice;
    return true;
}

bool mine_entry_end(const MineEntry *entry, Error *error) {
    return !mine_entry_has_more(entry) ||
           FAIL_AT(error, entry->line, "found \"{0}\"; expected the end of the line", span_trim(entry->rest));
}

bool mine_entry_line(LineScanner *lines, const char *words, MineEntry *entry, Error *error) {
    mine_entry_next(lines, entry);
    return mine_entry_expect(entry, words, error);
}

bool mine_entry_heading(LineScanner *lines, const char *title, int64_t newest, Error *error) {
    MineEntry entry;
    int64_t version = 0;
    if (!mine_entry_line(lines, title, &entry, error) ||
        !mine_entry_number(&entry, INT32_MAX, &version, error)) {
        return false;
    }
    if (version > newest) {
        return FAIL_AT(error, entry.line,
                       "this is version {0} of the format, from a newer Gridplay; expected {1}", version,
                       newest);
    }
    return mine_entry_end(&entry, error);
}

void mine_entry_write_board(MineSize size, MineKind kind, Buffer *out) {
    mine_size_write(size, out);
    buffer_printf(out, " %s", MINE_KIND_NAMES[kind]);
}
