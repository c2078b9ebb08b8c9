#include "core/formats/detect/detect.h"

#include "core/formats/life/pattern.h"
#include "core/formats/matrix.h"
#include "core/formats/mines/detect.h"
#include "core/formats/rotate/byte_array.h"
#include "core/formats/rotate/fu.h"
#include "core/formats/rotate/pbm.h"

typedef Format Detector(Span content);

static Format detect_signature(Span bytes) {
    if (span_starts_with(bytes, "\x89PNG\r\n\x1a\n")) {
        return FORMAT_PNG;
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
    /* The strictest come first: the upside-down exercise, mines, Life patterns, figures, and last the matrix,
     * which may follow any label. */
    static Detector *const detectors[] = {
        fu_detect, mine_detect_text, pattern_detect, pbm_detect, byte_array_detect, matrix_detect, NULL,
    };
    return first_detected(detectors, text);
}
