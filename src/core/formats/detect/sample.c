#include "core/formats/detect/sample.h"

#include "core/formats/detect/detect.h"
#include "core/formats/rotate/fu.h"

typedef enum HeadingKind {
    HEADING_NONE,   /* the start of the text */
    HEADING_INPUT,  /* a sample may follow */
    HEADING_OUTPUT, /* the expected output follows */
    HEADING_OTHER,  /* it only ends what came before */
} HeadingKind;

typedef struct HeadingWords {
    HeadingKind kind;
    const char *const *words;
} HeadingWords;

/* Over the two columns of a table, each with its button. The input's column is copied first. */
#define TABLE_HEADING "inputcopy\toutputcopy"

/* A heading is any run of these words, and the kind that is listed first decides. */
static const HeadingWords HEADING_WORDS[] = {
    {HEADING_OTHER,
     (const char *const[]){"explanation", "constraints", "note", "hint", "source", "follow up", "解释",
                           "解釋", "说明", "說明", "提示", "进阶", "来源", "数据范围", "代码长度限制", NULL}},
    {HEADING_OUTPUT,
     (const char *const[]){"output", "expected", "输出", "輸出", "预期", "期望", "结果", NULL}},
    {HEADING_INPUT, (const char *const[]){TABLE_HEADING, "input", "sample", "example", "test case", "输入",
                                          "輸入", "样例", "樣例", "示例", "范例", "範例", "用例", NULL}},
    {HEADING_NONE, (const char *const[]){"for", "the", "/", "测试", "数据", "一", "二", "三", NULL}},
};

/* Markdown, brackets, and the label of the button that judges put beside a sample. */
static const char *const DECORATIONS[] = {"#",  "*",  ">",  "-",  "[",    "]",    "(", ")",
                                          "【", "】", "（", "）", "copy", "复制", NULL};
static const char *const COLONS[] = {":", "：", NULL};

/* What stands under one heading. */
typedef struct Section {
    HeadingKind kind;
    Span body;
} Section;

static bool take_any(Span *rest, const char *const words[]) {
    const Span start = span_trim_left(*rest);
    for (; start.size > 0 && *words; words++) {
        if (ascii_lower(start.data[0]) == (*words)[0] && span_take_folded(rest, *words)) {
            return true;
        }
    }
    return false;
}

static HeadingKind take_words(Span *rest) {
    size_t best = COUNT_OF(HEADING_WORDS);
    for (size_t i = 0; i < COUNT_OF(HEADING_WORDS);) {
        const bool taken = take_any(rest, HEADING_WORDS[i].words);
        best = taken ? MIN(best, i) : best;
        i = taken ? 0 : i + 1;
    }
    return best < COUNT_OF(HEADING_WORDS) ? HEADING_WORDS[best].kind : HEADING_NONE;
}

static bool may_lead_heading(char byte) {
    return ascii_is_blank(byte) || byte == '#' || byte == '*' || byte == '>' || byte == '-' || byte == '[' ||
           byte == '(';
}

/* Turns the rows of a large grid away quickly. */
static bool may_be_heading(Span line) {
    size_t i = 0;
    while (i < line.size && may_lead_heading(line.data[i])) {
        i++;
    }
    return i < line.size && (ascii_is_letter(line.data[i]) || (uint8_t)line.data[i] >= 0x80);
}

/* Such as `### Sample Input 1`, `【输入样例】` or `**Input:**`. Only after a colon may the line go on. */
static HeadingKind take_heading(Span *line) {
    Span rest = *line;
    int64_t number = 0;
    if (!may_be_heading(rest)) {
        return HEADING_NONE;
    }
    while (take_any(&rest, DECORATIONS)) {
    }
    const HeadingKind kind = take_words(&rest);
    while (kind != HEADING_NONE && (take_any(&rest, DECORATIONS) || span_take_integer(&rest, &number))) {
    }
    if (kind == HEADING_NONE || (!take_any(&rest, COLONS) && span_trim(rest).size > 0)) {
        return HEADING_NONE;
    }
    Span end = rest;
    while (take_any(&end, DECORATIONS)) {
    }
    span_take(&rest, "**");
    *line = span_trim_left(span_trim(end).size == 0 ? end : rest);
    return kind;
}

static Span from_start_of(Span text, Span part) {
    return span_from(text, (size_t)(part.data - text.data));
}

static Span before_start_of(Span text, Span part) {
    return span_head(text, (size_t)(part.data - text.data));
}

static bool starts_answer(Span line) {
    return may_be_heading(line) &&
           (span_take_folded(&line, "Field #1:") || span_take_folded(&line, FU_UNCHANGED));
}

/* It must be one that `take_heading` takes, or a section could be empty and the next start at the same place.
 */
static bool starts_heading_with_colon(Span line) {
    Span words = line;
    return take_words(&words) != HEADING_NONE && take_any(&words, COLONS) &&
           take_heading(&line) != HEADING_NONE;
}

/* The first heading in `text`: at the start of a line, or after a matrix whose line end was lost. */
static Span find_heading(Span text, HeadingKind present) {
    LineScanner lines = {.rest = text};
    for (Span line; lines_next(&lines, &line);) {
        Span rest = line;
        if (take_heading(&rest) != HEADING_NONE || (present != HEADING_OUTPUT && starts_answer(line))) {
            return from_start_of(text, line);
        }
        for (; lines.number == 1 && rest.size > 0; rest = span_from(rest, span_find(rest, ']') + 1)) {
            if (starts_heading_with_colon(rest)) {
                return from_start_of(text, rest);
            }
        }
    }
    return span_from(text, text.size);
}

/* Spaces at the start of the first row may be cells, so only whole lines go. */
static Span without_empty_lines(Span text) {
    while (span_starts_with(text, "\n")) {
        text = span_from(text, 1);
    }
    const size_t filled = span_trim_right(text).size;
    return span_head(text, filled > 0 ? filled + span_find(span_from(text, filled), '\n') + 1 : 0);
}

/* The first block between Markdown's fences, or else all of the text. */
static Span unfence(Span text) {
    LineScanner lines = {.rest = span_find(text, '`') < text.size ? text : (Span){0}};
    Span block = {0};
    for (Span line; lines_next(&lines, &line);) {
        if (span_starts_with(span_trim_left(line), "```")) {
            if (block.data) {
                return before_start_of(block, line);
            }
            block = lines.rest;
        }
    }
    return text;
}

/* `text` starts with what is left of a heading's line. Dashes as long as the next line are a row of cells. */
static Span without_underline(Span text) {
    LineScanner lines = {.rest = text};
    Span heading, underline, next;
    if (!lines_next(&lines, &heading) || heading.size > 0 || !lines_next(&lines, &underline)) {
        return text;
    }
    const Span below = lines.rest;
    const bool is_line = (span_starts_with(underline, "---") || span_starts_with(underline, "===")) &&
                         span_count(underline, underline.data[0]) == underline.size;
    return is_line && lines_next(&lines, &next) && next.size != underline.size ? below : text;
}

static Section take_section(Span *rest) {
    Span line = span_head(*rest, span_find(*rest, '\n'));
    const HeadingKind kind = starts_answer(line) ? HEADING_OUTPUT : take_heading(&line);
    const Span body = from_start_of(*rest, line);
    const Span start = kind == HEADING_NONE ? body : without_underline(body);
    *rest = find_heading(start, kind);
    return (Section){kind, before_start_of(start, *rest)};
}

static bool is_exercise(Span input) {
    const Format format = format_detect_text(input);
    return format == FORMAT_MINE_FIELDS || format == FORMAT_FU || format == FORMAT_MATRIX ||
           format == FORMAT_NUMBERS;
}

/* A judge's verdict shows what a program printed and then what was expected, so the last one counts. */
static Span take_expected(Span *rest) {
    Span expected = {0};
    for (Span ahead = *rest; ahead.size > 0; *rest = ahead) {
        const Section section = take_section(&ahead);
        if (section.kind != HEADING_OUTPUT) {
            break;
        }
        expected = without_empty_lines(unfence(section.body));
    }
    return expected;
}

/* The one fenced block of a text with no headings. RLE is left to its reader, which keeps the notes around
 * it. */
static bool find_fenced(Span text, Sample *sample) {
    const Span block = unfence(text);
    if (block.size == text.size) {
        return false;
    }
    const Span closing = from_start_of(text, span_from(block, block.size));
    const Span after = span_from(closing, span_find(closing, '\n'));
    const Format format = format_detect_text(block);
    *sample = (Sample){without_empty_lines(block), {0}, 1};
    return unfence(after).size == after.size && sample->input.size > 0 && format != FORMAT_RLE &&
           format != FORMAT_PAGE && (format != FORMAT_TEXT || span_starts_with(span_trim_left(text), "```"));
}

/* A statement has headings such as `Input` over prose too, so a sample is known by what it holds. One that is
 * broken, or is no exercise, counts only if the text starts with its heading. */
bool sample_find(Span text, Sample *sample) {
    Sample leading = {0};
    bool leads = true;
    *sample = (Sample){0};
    for (Span rest = text; rest.size > 0;) {
        const Section section = take_section(&rest);
        if (section.body.size == text.size) {
            return find_fenced(text, sample);
        }
        const Span input = without_empty_lines(unfence(section.body));
        if (input.size > 0 && section.kind <= HEADING_INPUT) {
            const Sample found = {input, take_expected(&rest), 1};
            if (is_exercise(input) && sample->count++ == 0) {
                *sample = found;
            }
            leading = leads && section.kind == HEADING_INPUT ? found : leading;
        }
        leads = leads && input.size == 0;
    }
    *sample = sample->count > 0 ? *sample : leading;
    return sample->count > 0;
}
