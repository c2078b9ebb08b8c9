/* The one table of what converters, libraries and well-known fonts write beside a bitmap. */
#pragma once

#include "core/formats/rotate/array/byte_array.h"

typedef enum CluePlace {
    CLUE_WORD, /* anywhere in the array's comments, declaration or descriptor, or in a call that draws it */
    CLUE_CALL, /* the end of the name of a function that is given the array */
} CluePlace;

typedef struct Clue {
    CluePlace place;
    const char *text;    /* in any case */
    PackingSet packings; /* 0 says nothing */
    uint32_t traits;
    MessageId foreign;
    const char *needs; /* a word that must stand somewhere in the source; or NULL */

    /* For a call, the arguments that give the size, counted from the array; 0 for none. Where they come
     * before the array, it is the last. */
    int32_t width_at;
    int32_t height_at;
    bool width_is_in_bytes;
    Cell size; /* that the function always draws */
} Clue;

enum { MOST_CLUES = 64 };

/* It ends with a NULL text. Of the rows for one call, the first that suits is used. */
extern const Clue CLUES[MOST_CLUES];
