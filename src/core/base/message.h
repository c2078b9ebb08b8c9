/* What Gridplay says, as a message id with typed arguments, and the one formatter that makes it a sentence.
 *
 * As in gettext, an id is its English template, so it is written where it is used and translations are keyed
 * by it. A template is a whole sentence or label: other languages order their words differently.
 *
 *     {0}             the first argument
 *     {0:,}           an integer with its thousands marked
 *     {0:.2}          a real number with two decimals
 *     {0:%}           a fraction as a percentage, never rounded to 0% or 100%
 *     {0|cell|cells}  the first word if the argument is 1, else the second
 *     {#turn}         nothing; it tells two uses of one English word apart
 *     {{              a brace */
#pragma once

#include "core/base/buffer.h"
#include "core/base/catalog.h"

typedef const char *MessageId;

enum { MESSAGE_MAX_ARGUMENTS = 6, MESSAGE_TEXT_SIZE = 256 };

typedef enum ArgumentKind {
    ARGUMENT_INTEGER,
    ARGUMENT_REAL,
    ARGUMENT_TEXT,
    ARGUMENT_CHARACTER,
    ARGUMENT_PHRASE,
    ARGUMENT_MESSAGE, /* `phrase` is its id, and all the arguments after it are its own */
} ArgumentKind;

typedef struct Argument {
    ArgumentKind kind;
    union {
        Int128 integer;
        double real;
        Span text; /* inside a Message only its size is kept */
        Codepoint character;
        MessageId phrase;
    };
} Argument;

/* A plain value that owns its texts, so it may be copied, stored and passed between threads. */
typedef struct Message {
    MessageId id; /* NULL for no message */
    size_t count;
    Argument arguments[MESSAGE_MAX_ARGUMENTS];
    char texts[MESSAGE_TEXT_SIZE]; /* the text arguments, end to end; long ones are shortened */
} Message;

/* MESSAGE("{0} has {1} {1|mine|mines}", name, count). The template must be a literal. An argument is an
 * integer, a real, a string, a Span, or an Argument from `argument_character` or `argument_phrase`. */
#define MESSAGE(...) MESSAGE_PICK_(__VA_ARGS__, 6, 5, 4, 3, 2, 1, 0, )(__VA_ARGS__)

/* Marks a template for translation where no Message is made, as in a table of labels. */
#define PHRASE(english) english

Message message_make(MessageId id, size_t count, const Argument arguments[]);

/* Makes `inner` one more argument of `outer`, to be translated along with it. Between them they have fewer
 * than MESSAGE_MAX_ARGUMENTS. */
Message message_nest(Message outer, const Message *inner);

/* Appends the sentence: in English if `catalog` is NULL or lacks it. Text arguments are made printable. */
void message_format(const Message *message, const Catalog *catalog, Buffer *out);

/* Shown in quotes, or as U+0009 if it cannot be seen. */
Argument argument_character(Codepoint character);
/* The same for the one that starts at `offset`. */
Argument argument_character_at(Span text, size_t offset);
/* A PHRASE, translated along with the sentence. */
Argument argument_phrase(MessageId phrase);

/* The rest serves MESSAGE. */

Argument argument_integer(Int128 integer);
Argument argument_unsigned(Uint128 integer);
Argument argument_real(double real);
Argument argument_string(const char *text);
Argument argument_span(Span text);
Argument argument_itself(Argument argument);

/* clang-format off */
#define ARGUMENT_(value) _Generic((value),                           \
    Argument: argument_itself, Span: argument_span,                  \
    char *: argument_string, const char *: argument_string,          \
    double: argument_real, float: argument_real,                     \
    Uint128: argument_unsigned, default: argument_integer)(value)
/* clang-format on */
#define MESSAGE_PICK_(id, a, b, c, d, e, f, count, ...) MESSAGE_##count##_
#define MESSAGE_OF_(id, count, ...) message_make("" id, count, (const Argument[]){__VA_ARGS__})
#define MESSAGE_0_(id) message_make("" id, 0, NULL)
#define MESSAGE_1_(id, a) MESSAGE_OF_(id, 1, ARGUMENT_(a))
#define MESSAGE_2_(id, a, b) MESSAGE_OF_(id, 2, ARGUMENT_(a), ARGUMENT_(b))
#define MESSAGE_3_(id, a, b, c) MESSAGE_OF_(id, 3, ARGUMENT_(a), ARGUMENT_(b), ARGUMENT_(c))
#define MESSAGE_4_(id, a, b, c, d) MESSAGE_OF_(id, 4, ARGUMENT_(a), ARGUMENT_(b), ARGUMENT_(c), ARGUMENT_(d))
#define MESSAGE_5_(id, a, b, c, d, e) \
    MESSAGE_OF_(id, 5, ARGUMENT_(a), ARGUMENT_(b), ARGUMENT_(c), ARGUMENT_(d), ARGUMENT_(e))
#define MESSAGE_6_(id, a, b, c, d, e, f) \
    MESSAGE_OF_(id, 6, ARGUMENT_(a), ARGUMENT_(b), ARGUMENT_(c), ARGUMENT_(d), ARGUMENT_(e), ARGUMENT_(f))
