#include "core/formats/detect/detect.h"

#include "core/formats/detect/foreign.h"
#include "core/formats/life/pattern.h"
#include "core/formats/matrix.h"
#include "core/formats/mines/detect.h"
#include "core/formats/rotate/array/array_scan.h"
#include "core/formats/rotate/fu.h"
#include "core/formats/rotate/pbm.h"

typedef Format Detector(Span content);

static Format detect_signature(Span bytes) {
    if (span_starts_with(bytes, "\x89PNG\r\n\x1a\n")) {
        return FORMAT_PNG;
    }
    if (span_starts_with(bytes, "\xFF\xD8\xFF")) {
        return FORMAT_JPEG;
    }
    if (span_starts_with(bytes, "GIF87a") || span_starts_with(bytes, "GIF89a")) {
        return FORMAT_GIF;
    }
    /* A text may start with these letters too, but has no zero where a BMP gives its header's size. */
    if (span_starts_with(bytes, "BM") && bytes.size > 17 && bytes.data[17] == '\0') {
        return FORMAT_BMP;
    }
    const bool raw_pbm = span_starts_with(bytes, "P4") && bytes.size > 2 &&
                         (ascii_is_blank(bytes.data[2]) || bytes.data[2] == '\r' || bytes.data[2] == '#');
    return raw_pbm ? FORMAT_PBM : FORMAT_TEXT;
}

static Format first_detected(Detector *const detectors[], Span content) {
    Format format = FORMAT_TEXT;
    for (; *detectors && format == FORMAT_TEXT; detectors++) {
        format = (*detectors)(content);
    }
    return format;
}

Format format_detect_binary(Span bytes) {
    static Detector *const detectors[] = {
        detect_signature,
        mine_detect_binary,
        NULL,
    };
    return first_detected(detectors, bytes);
}

Format format_detect_text(Span text) {
    /* The strictest come first, and last those that may follow any label. */
    static Detector *const before_arrays[] = {fu_detect, mine_detect_text, pattern_detect, pbm_detect, NULL};
    static Detector *const after_arrays[] = {pattern_detect_drawing, matrix_detect, page_detect, NULL};
    const Format strict = first_detected(before_arrays, text);
    const Format array = strict == FORMAT_TEXT ? byte_array_detect(text) : strict;
    if (array != FORMAT_TEXT && array != FORMAT_PAGE) {
        return array;
    }
    /* A page may still hold a matrix. */
    const Format loose = first_detected(after_arrays, text);
    return loose == FORMAT_TEXT ? array : loose;
}
