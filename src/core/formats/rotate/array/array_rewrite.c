#include "core/formats/rotate/array/array_rewrite.h"

#include "core/formats/rotate/array/spelling.h"
#include "core/formats/source_text.h"
#include "core/rotate/glyph_table.h"

#include <string.h>

typedef struct Rewriter {
    const ByteArray *array;
    BitPlaces old;
    BitPlaces new;
    Buffer bytes; /* the new ones */
    Spelling spelling;
    TextEdits *edits;
    Message *notice;
    Error *error;
} Rewriter;

static bool refuse(const Rewriter *rewriter, MessageId reason) {
    const ArrayLayout layout = rewriter->new.layout;
    return FAIL_AT(rewriter->error, rewriter->array->line,
                   "the array cannot go back into its source as {0}x{1} {2}: {3}", layout.width,
                   layout.height, argument_phrase(PACKING_NAMES[layout.packing]), argument_phrase(reason));
}

static bool has_same_size(ArrayLayout one, ArrayLayout other) {
    return one.width == other.width && one.height == other.height;
}

static size_t glyph_values(const BitPlaces *places) {
    return bit_places_glyph_bytes(places) * 8 / (size_t)places->word_bits;
}

static size_t total_bytes(const BitPlaces *places) {
    return places->start + (size_t)places->count * bit_places_glyph_bytes(places);
}

/* In the same layout, whatever the padding holds stays. */
static bool pack(Rewriter *rewriter, const Figure *cells) {
    const ArrayLayout layout = rewriter->new.layout;
    const size_t size = total_bytes(&rewriter->new);
    const size_t kept = array_layout_equals(rewriter->old.layout, layout) ? size : rewriter->new.start;
    buffer_add(&rewriter->bytes, span_head(buffer_span(&rewriter->array->bytes), kept));
    buffer_add_repeated(&rewriter->bytes, 0, size - kept);
    if (!buffer_check(&rewriter->bytes, rewriter->error)) {
        return false;
    }
    uint8_t *bytes = (uint8_t *)rewriter->bytes.data;
    packing_pack(&cells->bits, &rewriter->new, bytes);
    if (rewriter->new.start > 0 && !(rewriter->array->traits & TRAIT_PALETTE)) {
        bytes[0] = (uint8_t)layout.width;
        bytes[1] = (uint8_t)layout.height;
        return MAX(layout.width, layout.height) <= UINT8_MAX ||
               refuse(rewriter, PHRASE("its size must fit in two bytes"));
    }
    return true;
}

static uint64_t new_value(const Rewriter *rewriter, size_t index) {
    const size_t size = (size_t)rewriter->new.word_bits / 8;
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value = value << 8 | (uint8_t)rewriter->bytes.data[index * size + i];
    }
    return value;
}

static ListItem next_value(ValueList *list) {
    ListItem item = value_list_next(list);
    while (item.kind != ITEM_VALUE && item.kind != ITEM_ZERO && item.kind != ITEM_END) {
        item = value_list_next(list);
    }
    return item;
}

static Span between(Token first, Token second) {
    return span_from(span_through(first.text, span_head(second.text, 0)), first.text.size);
}

static bool only_separates(Span text) {
    return span_find_other(text, ", \t\n") == text.size;
}

static void add_values(Rewriter *rewriter, const Token last[2], size_t first, size_t end) {
    const Span gap = last[0].text.data ? between(last[0], last[1]) : span_of(", ");
    const bool is_in_literal = last[1].base == BASE_CHARACTER || last[1].text.data[0] == '\\';
    const Span separator = is_in_literal ? span_of("") : only_separates(gap) ? gap : span_of(", ");
    Buffer *out = text_edits_add(rewriter->edits, (Span){last[1].text.data + last[1].text.size, 0});
    for (size_t i = first; i < end; i++) {
        buffer_add(out, separator);
        spell_like(last[1], &rewriter->spelling, new_value(rewriter, i), out);
    }
}

/* The next `old_count` values of the list become the `count` from `first` on. */
static bool rewrite_values(Rewriter *rewriter, ValueList *list, size_t old_count, size_t first,
                           size_t count) {
    Token last[2] = {0};
    for (size_t i = 0; i < old_count; i++) {
        const ListItem item = next_value(list);
        const uint64_t value = i < count ? new_value(rewriter, first + i) : 0;
        if (item.kind != ITEM_VALUE && (value != 0 || old_count != count)) {
            return refuse(rewriter, PHRASE("an entry leaves out values that are now needed"));
        }
        if (i >= count && !only_separates(between(last[1], item.token))) {
            return refuse(rewriter, PHRASE("comments or brackets stand among values that must go"));
        }
        if (i >= count) {
            text_edits_add(rewriter->edits, span_through(between(last[1], item.token), item.token.text));
        } else if (value != item.token.value) {
            spell_like(item.token, &rewriter->spelling, value,
                       text_edits_add(rewriter->edits, item.token.text));
        }
        last[0] = last[1];
        last[1] = item.token;
    }
    if (count > old_count) {
        add_values(rewriter, last, first + old_count, first + count);
    }
    return true;
}

static bool rewrite_list(Rewriter *rewriter) {
    ValueList list = rewriter->array->list;
    const size_t header = rewriter->old.start;
    const size_t count = glyph_values(&rewriter->new);
    rewriter->spelling = spelling_of(list);
    bool done = rewrite_values(rewriter, &list, header, 0, header);
    for (size_t glyph = 0; done && glyph < (size_t)rewriter->old.count; glyph++) {
        done = rewrite_values(rewriter, &list, glyph_values(&rewriter->old), header + glyph * count, count);
    }
    return done;
}

/* A number that stays is an edit too, so that it clashes with another array's wish to change it. */
static bool set_number(const Rewriter *rewriter, StatedNumber number, int64_t value) {
    if (number.text.size == 0) {
        return number.value == 0 || number.value == value ||
               refuse(rewriter, PHRASE("a screen or a call fixes its size"));
    }
    Buffer *out = text_edits_add(rewriter->edits, number.text);
    const Token token = token_peek((Tokens){.rest = number.text});
    if (number.value == value) {
        buffer_add(out, number.text);
    } else if (token.kind == TOKEN_BITS) {
        spell_like(token, &(Spelling){true, token.digits.size, token.digits.size}, (uint64_t)value, out);
    } else {
        buffer_add_integer(out, value);
    }
    return true;
}

static bool set_size(const Rewriter *rewriter, StatedSize size, Cell value) {
    if (size.width_is_in_bytes) {
        size.width.value /= 8;
        value.x = (value.x + 7) / 8;
    }
    if (size.origin == SIZE_IN_NAME) {
        *rewriter->notice =
            MESSAGE("The size in the name \"{0}\" has changed too. Change it in any other file that uses it.",
                    rewriter->array->label.name);
    }
    return set_number(rewriter, size.width, value.x) && set_number(rewriter, size.height, value.y);
}

/* It may leave out the height, or fall short by the padding, as 5x7 does for 5x8. */
static bool speaks_of(Cell stated, const BitPlaces *places) {
    const ArrayLayout said = {stated.x, stated.y > 0 ? stated.y : places->layout.height,
                              places->layout.packing, false};
    const bool is_vertical = packing_is_vertical(said.packing);
    return (is_vertical ? said.width == places->layout.width : said.height == places->layout.height) &&
           round_up(array_layout_line(said), places->word_bits) ==
               round_up(array_layout_line(places->layout), places->word_bits);
}

static bool rewrite_sizes(const Rewriter *rewriter) {
    const ByteArray *array = rewriter->array;
    const StatedSize *used = array_claim(array, (ArrayHint){0}).stated;
    const Cell now = {rewriter->new.layout.width, rewriter->new.layout.height};
    bool done = true;
    for (size_t i = 0; done && i < array->size_count; i++) {
        const StatedSize size = array->sizes[i];
        const bool is_own =
            size.origin != SIZE_IN_HEADER && (size.origin != SIZE_NEARBY || &array->sizes[i] == used);
        if (is_own && speaks_of((Cell){size.width.value, size.height.value}, &rewriter->old)) {
            done = set_size(rewriter, size, now);
        } else if (is_own && size.height.value > 0 &&
                   speaks_of((Cell){size.height.value, size.width.value}, &rewriter->old)) {
            done = set_size(rewriter, size, (Cell){now.y, now.x});
        }
    }
    return done;
}

/* The constants that an unchanged array depends on must stay. */
static void keep_sizes(const ByteArray *array, TextEdits *edits) {
    const StatedSize *used = array_claim(array, (ArrayHint){0}).stated;
    for (size_t i = 0; i < array->size_count; i++) {
        const StatedSize *size = &array->sizes[i];
        if (size == used || size->origin >= SIZE_IN_CONSTANTS) {
            for (int32_t side = 0; side < 2; side++) {
                const Span text = side == 0 ? size->width.text : size->height.text;
                if (text.size > 0) {
                    buffer_add(text_edits_add(edits, text), text);
                }
            }
        }
    }
}

static bool rewrite_lengths(const Rewriter *rewriter) {
    const ByteArray *array = rewriter->array;
    const size_t word = (size_t)array->word_bits / 8;
    const bool is_flat = array->length_count <= 1;
    const StatedNumber length = array->lengths[MAX(array->length_count, 1) - 1];
    const size_t old = is_flat ? total_bytes(&rewriter->old) / word : glyph_values(&rewriter->old);
    if (length.text.size > 0 && (size_t)length.value != old) {
        return refuse(rewriter, PHRASE("its declared length is no plain count of its values"));
    }
    if (array->list.shape.first > 0 || byte_array_note_period(array, NOTE_KEY) > 0) {
        return refuse(rewriter, PHRASE("a struct fixes the length of its entries"));
    }
    const size_t total = total_bytes(&rewriter->new);
    return set_number(rewriter, length, (int64_t)(is_flat ? total / word : glyph_values(&rewriter->new))) &&
           set_number(rewriter, array->data_size, (int64_t)total);
}

static bool rewrite_shape(const Rewriter *rewriter) {
    const ByteArray *array = rewriter->array;
    const bool is_resized = !has_same_size(rewriter->old.layout, rewriter->new.layout);
    const bool is_longer_or_shorter = glyph_values(&rewriter->old) != glyph_values(&rewriter->new);
    const bool has_entries =
        array->length_count > 1 || (array->list.shape.count > 0 && array->text.data[0] != '(');
    if ((is_resized || is_longer_or_shorter) && has_entries &&
        (array->entry_bytes != bit_places_glyph_bytes(&rewriter->old) || array->length_count > 2)) {
        return refuse(rewriter, PHRASE("its brackets hold rows of the old size"));
    }
    if (!is_resized) {
        keep_sizes(array, rewriter->edits);
    }
    return (!is_resized || rewrite_sizes(rewriter)) && (!is_longer_or_shorter || rewrite_lengths(rewriter));
}

static bool rewrite_packing(const Rewriter *rewriter) {
    const ByteArray *array = rewriter->array;
    const Packing packing = rewriter->new.layout.packing;
    if (packing == rewriter->old.layout.packing || packing_is_in(packing, array->packings)) {
        return true;
    }
    if (array->packing_name.size == 0 || array->traits & TRAIT_DRAWN) {
        return refuse(rewriter, PHRASE("the source states another packing"));
    }
    buffer_add_text(text_edits_add(rewriter->edits, array->packing_name), PACKING_NAMES[packing]);
    return true;
}

static bool rewrite(Rewriter *rewriter, const ArrayChange *change) {
    const Cell size = glyph_table_size(change->cells);
    rewriter->old = change->read_as;
    rewriter->new = bit_places_like(
        &rewriter->old, (ArrayLayout){size.x, size.y, change->packing, rewriter->old.layout.is_table});
    const bool done = rewrite_packing(rewriter) && rewrite_shape(rewriter) && pack(rewriter, change->cells) &&
                      rewrite_list(rewriter);
    buffer_free(&rewriter->bytes);
    return done;
}

bool arrays_rewrite(Span text, const ByteArrays *arrays, const ArrayChange changes[], TextEdits *edits,
                    Message *notice, Error *error) {
    for (size_t i = 0; i < arrays->count; i++) {
        Rewriter rewriter = {.array = &arrays->items[i], .edits = edits, .notice = notice, .error = error};
        if (!changes[i].cells) {
            keep_sizes(rewriter.array, edits);
        } else if (!rewrite(&rewriter, &changes[i])) {
            return false;
        }
    }
    Span clash;
    if (!text_edits_finish(edits, &clash)) {
        return error_out_of_memory(error);
    }
    return !clash.data ||
           FAIL_AT(error, source_line_of(text, clash),
                   "the size {0} would have to change, but it also serves another array or side", clash);
}
