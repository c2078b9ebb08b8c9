#include "core/formats/rotate/array/value_list.h"

/* A struct is a glyph of at least so many values, with at most so many others. */
enum { LEAST_GLYPH_VALUES = 5, MOST_OTHER_FIELDS = 4 };
enum { ENTRY_DEPTH = 2 };

static bool is_followed_by(Tokens tokens, char mark) {
    return !tokens.quote && span_starts_with(span_trim_left(tokens.rest), (char[]){mark, '\0'});
}

/* As in `['A'] = {...}`, after the first bracket. */
static bool take_index(Tokens *tokens, Token *index) {
    Tokens ahead = *tokens;
    *index = token_take(&ahead);
    if (!token_is(token_take(&ahead), ']') || !token_is(token_take(&ahead), '=')) {
        return false;
    }
    *tokens = ahead;
    return true;
}

/* As in `.bitmap = {...}`, after the dot. */
static bool take_field(Tokens *tokens) {
    Tokens ahead = *tokens;
    if (token_take(&ahead).kind != TOKEN_NAME || !token_is(token_take(&ahead), '=')) {
        return false;
    }
    *tokens = ahead;
    return true;
}

/* A comma, a macro's backslash, the type in a cast, and the like. */
static bool is_filler(ValueList *list, Token token) {
    return token_is(token, ',') || token_is(token, '\\') || token_is(token, ':') || token_is(token, '&') ||
           token.kind == TOKEN_DATA || token_type_bits(token) > 0 || span_equals(token.text, "unsigned") ||
           (list->kind == LIST_BARE && token_is(token, ';')) ||
           (token_is(token, '.') && take_field(&list->tokens));
}

static bool belongs(const ValueList *list, Token token) {
    switch (list->kind) {
    case LIST_BRACKETED: return true;
    case LIST_BYTES:
        return list->depth > 0 || token.kind == TOKEN_BYTES_START || token_is(token, '\\') ||
               token_is(token, '+') || token.kind == TOKEN_COMMENT;
    case LIST_DATA: return token.kind != TOKEN_END && list->tokens.in_data_line;
    case LIST_BARE: break;
    }
    return token.kind != TOKEN_END;
}

static ItemKind take_value(ValueList *list) {
    if (is_followed_by(list->tokens, ':')) {
        return ITEM_KEY;
    }
    if (list->depth < ENTRY_DEPTH) {
        return ITEM_VALUE;
    }
    const size_t index = list->in_entry++;
    const EntryShape shape = list->shape;
    return shape.count == 0 || (index >= shape.first && index < shape.first + shape.count) ? ITEM_VALUE
                                                                                           : ITEM_KEY;
}

static void open_group(ValueList *list) {
    if (++list->depth == ENTRY_DEPTH) {
        list->in_entry = 0;
        list->largest_group = (EntryShape){0};
    } else if (list->depth == ENTRY_DEPTH + 1) {
        list->group_start = list->in_entry;
    }
}

/* True at the end of an entry. The brackets of a cast hold no values, and are none. */
static bool close_group(ValueList *list, ListItem *item) {
    const int64_t depth = list->depth--;
    const EntryShape largest = list->largest_group;
    list->has_ended = list->kind == LIST_BRACKETED && list->depth == 0;
    if (depth == ENTRY_DEPTH + 1 && list->in_entry - list->group_start > largest.count) {
        list->largest_group = (EntryShape){list->group_start, list->in_entry - list->group_start};
    }
    if (depth != ENTRY_DEPTH || (list->in_entry == 0 && !token_is(item->token, '}'))) {
        return false;
    }
    const bool is_struct =
        largest.count >= LEAST_GLYPH_VALUES && list->in_entry - largest.count <= MOST_OTHER_FIELDS;
    const size_t end = list->shape.first + list->shape.count;
    item->entry = is_struct ? largest : (EntryShape){0, list->in_entry};
    list->zeros_owed = end - CLAMP(list->in_entry, list->shape.first, end);
    return true;
}

/* False if the token is nothing to tell of. */
static bool take_item(ValueList *list, ListItem *item) {
    const Token token = item->token;
    Token index;
    if (token_is_number(token)) {
        item->kind = take_value(list);
    } else if (token.kind == TOKEN_COMMENT || token.kind == TOKEN_STRING) {
        item->kind = token.kind == TOKEN_COMMENT ? ITEM_COMMENT : ITEM_KEY;
    } else if (token_is(token, '[') && list->depth > 0 && take_index(&list->tokens, &index)) {
        *item = (ListItem){.kind = ITEM_KEY, .token = index};
    } else if (token_opens(token) || token.kind == TOKEN_BYTES_START) {
        open_group(list);
        return false;
    } else if (token_closes(token) || token.kind == TOKEN_BYTES_END) {
        item->kind = ITEM_ENTRY_END;
        return close_group(list, item);
    } else {
        item->kind = ITEM_BAD;
        return !is_filler(list, token) && !(list->kind == LIST_BYTES && token_is(token, '+'));
    }
    return true;
}

/* Half of a long list's tokens are commas. Lines of comment may stand between the pieces of `b'...'`. */
static Token take_token(ValueList *list) {
    Tokens *tokens = &list->tokens;
    if (list->kind == LIST_BRACKETED && !tokens->quote && tokens->rest.size > 0 &&
        tokens->rest.data[0] == ',') {
        tokens->rest = span_from(tokens->rest, 1);
        tokens->previous = ',';
    }
    const Token token = token_take(tokens);
    return list->kind == LIST_BYTES && token.kind == TOKEN_COMMENT && token.starts_line
               ? token_take_code(tokens)
               : token;
}

ListItem value_list_next(ValueList *list) {
    if (list->zeros_owed > 0) {
        list->zeros_owed--;
        return (ListItem){.kind = ITEM_ZERO};
    }
    while (!list->has_ended) {
        const Tokens before = list->tokens;
        ListItem item = {.token = take_token(list)};
        if (!belongs(list, item.token)) {
            list->tokens = before;
            list->has_ended = true;
        } else if (take_item(list, &item)) {
            return item;
        }
    }
    return (ListItem){.kind = ITEM_END};
}
