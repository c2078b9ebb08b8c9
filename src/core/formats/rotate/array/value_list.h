/* Walking through one list of numbers in a source, for reading it and for writing it back.
 *
 * An entry is what a pair of brackets just inside the list holds. */
#pragma once

#include "core/formats/rotate/array/tokens.h"

typedef enum ListKind {
    LIST_BRACKETED,
    LIST_BYTES, /* one `b'...'`, or several in a row */
    LIST_DATA,  /* an assembler's lines */
    LIST_BARE,  /* all the rest of the text */
} ListKind;

/* Which of an entry's values are its glyph: a struct may hold a code or a size beside it. */
typedef struct EntryShape {
    size_t first;
    size_t count; /* 0 for all. A shorter entry is filled with zeros, as in C */
} EntryShape;

/* Fill in the first three, with `tokens` before the list's first token. A copy walks it again. */
typedef struct ValueList {
    Tokens tokens;
    ListKind kind;
    EntryShape shape;

    int64_t depth;
    bool has_ended;
    size_t in_entry;    /* values so far */
    size_t group_start; /* of the brackets inside the entry */
    EntryShape largest_group;
    size_t zeros_owed;
} ValueList;

typedef enum ItemKind {
    ITEM_VALUE,
    ITEM_ZERO, /* one that is not written */
    ITEM_COMMENT,
    ITEM_KEY, /* a character or a code that names what follows */
    ITEM_ENTRY_END,
    ITEM_END,
    ITEM_BAD,
} ItemKind;

typedef struct ListItem {
    ItemKind kind;
    Token token;
    EntryShape entry; /* that has ended, as it was found */
} ListItem;

ListItem value_list_next(ValueList *list);
