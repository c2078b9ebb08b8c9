/* An array of numbers in a source, and all that the source says about it. Every Span borrows from that text.
 */
#pragma once

#include "core/formats/rotate/array/packing.h"
#include "core/formats/rotate/array/value_list.h"

enum { ARRAY_NAME_SIZE = 128, ARRAY_MOST_LENGTHS = 4 };

/* The bytes that may come before the cells. */
enum { SPRITE_HEADER = 2, FONT_HEADER = 4, PALETTE_BYTES = 8 };

/* What is kept of an array's declaration when it is written anew. */
typedef struct ArrayLabel {
    char name[ARRAY_NAME_SIZE]; /* may be empty */
    bool progmem;               /* an Arduino keeps it in flash, and reads it from there */
} ArrayLabel;

/* Whatever cannot stand in a name becomes an underscore. */
void array_label_set_name(ArrayLabel *label, Span name);

typedef struct StatedNumber {
    int32_t value; /* 0 if it is unknown, as that of an expression is */
    Span text;     /* the number to change when the value does; empty if there is none that can be */
} StatedNumber;

/* Where a size stands, the least trusted first. From SIZE_IN_COMMENT on it is plainly meant for the array. */
typedef enum SizeOrigin {
    SIZE_NEARBY,    /* an earlier comment, or constants with another name: it may be the screen's */
    SIZE_IN_DIGITS, /* of binary literals */
    SIZE_AMONG_VALUES,
    SIZE_IN_NAME,
    SIZE_IN_HEADER, /* the first two bytes */
    SIZE_IN_FIELDS, /* two numbers beside the array's name, in a struct */
    SIZE_IN_COMMENT,
    SIZE_IN_CONSTANTS,
    SIZE_IN_DESCRIPTOR, /* fields such as `.w` and `.h` */
    SIZE_IN_CALL,
} SizeOrigin;

typedef struct StatedSize {
    StatedNumber width;
    StatedNumber height; /* unknown where only the width is given */
    SizeOrigin origin;
    bool width_is_in_bytes; /* in the text; its value is in cells */
} StatedSize;

/* One bit each. */
typedef enum ArrayTrait {
    TRAIT_FONT = 1,
    TRAIT_PALETTE = 2,   /* LVGL's eight bytes come first */
    TRAIT_SPRITE = 4,    /* its width and height come first, however many frames follow */
    TRAIT_LOW_BITS = 8,  /* a short line lies in the low bits of its byte */
    TRAIT_NEGATIVE = 16, /* a clear bit is said to be a lit cell */
    TRAIT_DRAWN = 32,    /* a known call draws it, so its bits lie just as its packing says */
    TRAIT_GLYPHS = 64,   /* it is a table even if it has one entry */
} ArrayTrait;

typedef enum NoteKind { NOTE_KEY, NOTE_BEFORE, NOTE_AFTER } NoteKind;

/* A key, or a comment that starts a line or follows values on one. */
typedef struct ArrayNote {
    size_t place; /* the number of bytes before it */
    NoteKind kind;
    Span text;
} ArrayNote;

typedef struct ByteArray {
    ArrayLabel label;
    int64_t line;
    Span name;
    Span preamble;    /* the text since the array before, up to the list */
    Span declaration; /* the end of that */
    Span text;        /* of the list */
    ValueList list;   /* at its start */

    Buffer bytes; /* never empty; a word's highest comes first */
    int32_t word_bits;
    bool is_in_bits;       /* and not in decimals, as pins and notes are */
    int32_t binary_digits; /* if every value has the same number of them; else 0 */
    size_t entry_bytes;    /* if all entries are alike; else 0 */
    ArrayNote *notes;
    size_t note_count;
    size_t note_capacity;

    /* The rest is the evidence. */
    PackingSet packings; /* those that the source allows */
    Span packing_name;   /* where it is given as Gridplay names it */
    uint32_t traits;
    MessageId foreign; /* what it is, if it is known to be no plain bitmap */
    size_t header_bytes;
    StatedNumber lengths[ARRAY_MOST_LENGTHS]; /* the declared dimensions, the outermost first */
    size_t length_count;
    StatedNumber data_size; /* in a descriptor */
    StatedSize *sizes;
    size_t size_count;
    size_t size_capacity;
} ByteArray;

typedef struct ByteArrays {
    ByteArray *items;
    size_t count;
    size_t capacity;
    Error passed_over; /* about the first list of bit patterns that could not be read; its id may be NULL */
} ByteArrays;

void byte_array_free(ByteArray *array);
void byte_arrays_free(ByteArrays *arrays);

/* The distance between its notes of this kind, in bytes, if they are evenly spread; else 0. */
size_t byte_array_note_period(const ByteArray *array, NoteKind kind);
/* The character or the words that the source gives for a glyph. May be empty. */
Span byte_array_glyph_label(const ByteArray *array, const BitPlaces *places, int32_t glyph);
