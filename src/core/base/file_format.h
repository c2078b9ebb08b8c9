/* Every format that Gridplay reads. A document remembers the one it came in, to be saved in it again. */
#pragma once

typedef enum Format {
    FORMAT_TEXT, /* none of the others: rows of characters to Rotate, an error elsewhere */
    FORMAT_MATRIX,

    FORMAT_MINE_FIELDS,
    FORMAT_MINE_POSITION,
    FORMAT_MINE_GAME,
    FORMAT_MINE_CODE,
    FORMAT_MBF,

    FORMAT_RLE,
    FORMAT_CELLS,
    FORMAT_LIFE_105,
    FORMAT_LIFE_106,
    FORMAT_MACROCELL,
    FORMAT_APGCODE,
    FORMAT_MCELL, /* recognised only to be refused by name */

    FORMAT_FU,
    FORMAT_PBM,
    FORMAT_XBM,
    FORMAT_PNG,
    FORMAT_BYTE_ARRAY,

    FORMAT_COUNT,
} Format;

typedef enum MatrixLayout { MATRIX_ONE_LINE, MATRIX_ROW_PER_LINE } MatrixLayout;
