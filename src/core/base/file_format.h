/* Every format that Gridplay reads. A document remembers the one it came in, to be saved in it again. */
#pragma once

typedef enum Format {
    FORMAT_TEXT, /* none of the others: rows of characters to Rotate, an error elsewhere */
    FORMAT_MATRIX,
    FORMAT_NUMBERS,
    FORMAT_PAGE, /* a program or a web page with nothing in it to read; recognised only to be refused by name
                  */

    FORMAT_MINE_FIELDS,
    FORMAT_MINE_POSITION,
    FORMAT_MINE_GAME,
    FORMAT_MINE_CODE,
    FORMAT_MINE_BOARD,
    FORMAT_TATHAM,
    FORMAT_RAWVF,
    FORMAT_AVF,
    FORMAT_RMV,
    FORMAT_EVF,
    FORMAT_MBF,

    FORMAT_RLE,
    FORMAT_CELLS,
    FORMAT_LIFE_105,
    FORMAT_LIFE_106,
    FORMAT_MACROCELL,
    FORMAT_APGCODE,
    FORMAT_MCELL,

    FORMAT_FU,
    FORMAT_PBM,
    FORMAT_XBM,
    FORMAT_PNG,
    FORMAT_JPEG,
    FORMAT_BMP,
    FORMAT_GIF,
    FORMAT_BYTE_ARRAY,
    FORMAT_SOURCE, /* only written: the text that an array came from, with new numbers */

    FORMAT_COUNT,
} Format;

typedef enum MatrixLayout {
    MATRIX_ONE_LINE,     /* [[1,2],[3,4]] */
    MATRIX_ROW_PER_LINE, /* the same, with a line for each row and each outer bracket */

    MATRIX_SPACES,        /* 1 2 */
    MATRIX_ALIGNED,       /* the same, in columns */
    MATRIX_COMMAS,        /* 1,2 */
    MATRIX_SPACED_COMMAS, /* 1, 2 */
    MATRIX_SEMICOLONS,    /* 1;2 */
    MATRIX_TABS,
    MATRIX_BARS,   /* | 1 | 2 | */
    MATRIX_LISTS,  /* [1, 2] */
    MATRIX_MATLAB, /* [1 2; 3 4] */
    MATRIX_DIGITS, /* 0110 */
} MatrixLayout;

static inline Format matrix_layout_format(MatrixLayout layout) {
    return layout < MATRIX_SPACES ? FORMAT_MATRIX : FORMAT_NUMBERS;
}
