#include "io/array_source.h"

#include "core/formats/rotate/array/array_scan.h"

static void destroy(void *object) {
    ArraySource *source = object;
    byte_arrays_free(&source->arrays);
    content_free(&source->content);
    free(source);
}

/* XBM is a byte array with a fixed packing. */
static void apply_format(ArraySource *source) {
    for (size_t i = 0; source->content.format == FORMAT_XBM && i < source->arrays.count; i++) {
        ByteArray *array = &source->arrays.items[i];
        array->packings = array->traits & TRAIT_DRAWN ? array->packings : 1 << PACKING_ROWS_LSB;
    }
}

ArraySource *array_source_read(const Content *content, Error *error) {
    ArraySource *source = malloc_or_fail(sizeof *source, error);
    if (!source) {
        return NULL;
    }
    *source = (ArraySource){.refs = REF_COUNT(destroy),
                            .content = {.format = content->format,
                                        .encoding = content->encoding,
                                        .bytes_before = content->bytes_before}};
    Content *kept = &source->content;
    buffer_add(&kept->data, buffer_span(&content->data));
    buffer_add(&kept->original, buffer_span(&content->original));
    if (!buffer_check(&kept->data, error) || !buffer_check(&kept->original, error) ||
        !byte_arrays_read(buffer_span(&kept->data), &source->arrays, error)) {
        destroy(source);
        return NULL;
    }
    apply_format(source);
    return source;
}

size_t array_source_memory(const ArraySource *source) {
    return 2 * source->content.data.size + source->content.original.size +
           source->arrays.count * sizeof(ByteArray);
}

bool array_source_layout_like(const ArraySource *source, size_t index, size_t model,
                              const BitPlaces *model_places, BitPlaces *places) {
    const ByteArray *array = &source->arrays.items[index];
    const ByteArray *seen = &source->arrays.items[model];
    ArrayLayout layout = model_places->layout;
    if (array->foreign) {
        return false;
    }
    if (array_find_stated(array, (ArrayHint){0}, places)) {
        return true;
    }
    const bool may_share_packing = packing_is_in(layout.packing, array->packings);
    if (array_claim(array, (ArrayHint){0}).size.x > 0) {
        return may_share_packing &&
               array_find_stated(array, (ArrayHint){.has_packing = true, .packing = layout.packing}, places);
    }
    const bool is_alike = array->word_bits == seen->word_bits && array->is_in_bits == seen->is_in_bits &&
                          (array->bytes.size == seen->bytes.size ||
                           (array->entry_bytes > 0 && array->entry_bytes == seen->entry_bytes));
    return may_share_packing && ((is_alike && array_fit(array, layout, places)) ||
                                 (layout.is_table && array_find_table(array, layout.packing, places)));
}

/* The edits are places in the tidied text, and are made in the one from before tidying. */
static void apply_edits(const Content *content, Span untidied, const TextEdits *edits, Buffer *out) {
    const char *place = content->data.data;
    buffer_add(out, encoding_take_untidied(&untidied, content->bytes_before));
    for (size_t i = 0; i < edits->count; i++) {
        const Span old = edits->items[i].old;
        buffer_add(out, encoding_take_untidied(&untidied, (size_t)(old.data - place)));
        encoding_take_untidied(&untidied, old.size);
        buffer_add(out, text_edit_words(edits, i));
        place = old.data + old.size;
    }
    buffer_add(out, untidied);
}

bool array_source_rewrite(const ArraySource *source, const ArrayChange changes[], SourceForm form,
                          Buffer *out, Message *notice, Error *error) {
    const Content *content = &source->content;
    if (content->original.size == 0) {
        return FAIL(error, "the source is larger than the limit of {0} MiB for writing back into it",
                    CONTENT_ORIGINAL_LIMIT / MEBIBYTE);
    }
    TextEdits edits = {0};
    Buffer untidied = {0};
    Buffer edited = {0};
    bool done =
        arrays_rewrite(buffer_span(&content->data), &source->arrays, changes, &edits, notice, error) &&
        encoding_decode(buffer_span(&content->original), content->encoding, &untidied, error);
    if (done) {
        apply_edits(content, buffer_span(&untidied), &edits, &edited);
        Span text = buffer_span(&edited);
        text = span_from(text, form == SOURCE_IN_UTF_8 && span_starts_with(text, "\xEF\xBB\xBF") ? 3 : 0);
        done =
            buffer_check(&edited, error) &&
            encoding_encode(text, form == SOURCE_IN_UTF_8 ? ENCODING_UTF_8 : content->encoding, out, error);
    }
    buffer_free(&edited);
    buffer_free(&untidied);
    text_edits_free(&edits);
    return done;
}
