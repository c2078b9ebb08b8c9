#include "core/formats/rotate/array/byte_array.h"

#include <string.h>

/* More comments than this in one glyph describe its rows. */
enum { MOST_COMMENTS_AFTER = 2, LONGEST_LABEL = 60 };

void array_label_set_name(ArrayLabel *label, Span name) {
    size_t size = 0;
    if (name.size > 0 && ascii_is_digit(name.data[0])) {
        label->name[size++] = '_';
    }
    for (size_t i = 0; i < name.size && size + 1 < ARRAY_NAME_SIZE; i++) {
        const char byte = name.data[i];
        label->name[size++] = (char)(ascii_is_letter(byte) || ascii_is_digit(byte) ? byte : '_');
    }
    label->name[size] = '\0';
}

void byte_array_free(ByteArray *array) {
    buffer_free(&array->bytes);
    free(array->notes);
    free(array->sizes);
    *array = (ByteArray){0};
}

void byte_arrays_free(ByteArrays *arrays) {
    for (size_t i = 0; i < arrays->count; i++) {
        byte_array_free(&arrays->items[i]);
    }
    free(arrays->items);
    *arrays = (ByteArrays){0};
}

size_t byte_array_note_period(const ByteArray *array, NoteKind kind) {
    const ArrayNote *first = NULL;
    int64_t period = 0;
    size_t count = 0;
    for (size_t i = 0; i < array->note_count; i++) {
        const ArrayNote *note = &array->notes[i];
        if (note->kind == kind && note->place >= array->header_bytes + (kind == NOTE_AFTER)) {
            first = first ? first : note;
            period = common_divisor((int64_t)(note->place - first->place), period);
            count++;
        }
    }
    const size_t size = array->bytes.size - array->header_bytes;
    return period > 0 && size % (size_t)period == 0 && 2 * count >= size / (size_t)period ? (size_t)period
                                                                                          : 0;
}

/* One character between quotes or brackets, as in `"温",0` or `U+0041 (A)`. */
static bool find_quoted(Span text, Span *character) {
    static const char opening[] = "\"'(";
    static const char closing[] = "\"')";
    for (size_t i = 0; i + 2 < text.size; i++) {
        const char *mark = memchr(opening, text.data[i], sizeof opening - 1);
        const bool is_escaped =
            text.data[i + 1] == '\\' && i + 3 < text.size && text.data[i + 3] == text.data[i];
        const Span start = span_from(text, i + 1 + is_escaped);
        Span rest = start;
        utf8_take(&rest);
        if (mark && rest.size > 0 && rest.data[0] == closing[mark - opening]) {
            *character = span_head(start, start.size - rest.size);
            return true;
        }
    }
    return false;
}

static Span label_in(const ArrayNote *note) {
    Span text = note->text;
    if (note->kind != NOTE_KEY) {
        text = span_from(text, text.data[0] == '/' ? 2 : 1);
        span_drop_suffix(&text, "*/");
        text = span_starts_with(text, "\n") || span_starts_with(text, "*")
                   ? span_from(text, span_find_other(text, "* \t\n"))
                   : text;
    }
    Span label = utf8_head(span_trim(text), LONGEST_LABEL);
    find_quoted(label, &label);
    return label;
}

static size_t first_note_from(const ByteArray *array, size_t place) {
    size_t low = 0;
    for (size_t high = array->note_count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        *(array->notes[middle].place < place ? &low : &high) = middle + (array->notes[middle].place < place);
    }
    return low;
}

Span byte_array_glyph_label(const ByteArray *array, const BitPlaces *places, int32_t glyph) {
    const size_t start = places->start + (size_t)glyph * bit_places_glyph_bytes(places);
    const size_t end = start + bit_places_glyph_bytes(places);
    const ArrayNote *found[] = {[NOTE_KEY] = NULL, [NOTE_BEFORE] = NULL, [NOTE_AFTER] = NULL};
    size_t comments_after = 0;
    for (size_t i = first_note_from(array, start); i < array->note_count && array->notes[i].place <= end;
         i++) {
        const ArrayNote *note = &array->notes[i];
        if ((note->kind == NOTE_AFTER) == (note->place > start)) {
            found[note->kind] = found[note->kind] && note->kind != NOTE_BEFORE ? found[note->kind] : note;
            comments_after += note->kind == NOTE_AFTER;
        }
    }
    const ArrayNote *comment =
        comments_after > 0 && comments_after <= MOST_COMMENTS_AFTER ? found[NOTE_AFTER] : found[NOTE_BEFORE];
    const bool is_character = found[NOTE_KEY] && !ascii_is_digit(found[NOTE_KEY]->text.data[0]);
    const ArrayNote *best = is_character || !comment ? found[NOTE_KEY] : comment;
    return best ? label_in(best) : span_of("");
}
