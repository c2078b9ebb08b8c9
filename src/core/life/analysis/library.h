/* Well-known patterns of Conway's Life, and a few for the other families. The cells of each are in
 * assets/patterns/FILE.rle. */
#pragma once

#include "core/base/message.h"
#include "core/life/rule/rule.h"

typedef enum LibraryKind {
    LIBRARY_STILL_LIFE,
    LIBRARY_OSCILLATOR,
    LIBRARY_SPACESHIP,
    LIBRARY_GUN,
    LIBRARY_METHUSELAH,
    LIBRARY_DIEHARD,
    LIBRARY_GROWTH,
    LIBRARY_EATER,
    LIBRARY_REFLECTOR,
    LIBRARY_RELAY, /* an oscillator made of reflectors and a glider */
    LIBRARY_REPLICATOR,
    LIBRARY_EXAMPLE, /* only its sentence says what it does */
} LibraryKind;

/* The glider that an eater or a reflector is shown with. It flies south-east, and is not in the file. */
typedef struct LibraryGlider {
    int32_t x; /* of its top-left corner, from the pattern's */
    int32_t y;
    int32_t generations; /* until the pattern has recovered from it; 0 if there is no glider */
    int32_t turn;        /* by a reflector, in degrees */
} LibraryGlider;

typedef struct LibraryEntry {
    const char *file;
    MessageId name;
    LibraryKind kind;
    int32_t generations;     /* the period, or how long it takes to settle, die or double */
    int32_t displacement[2]; /* a spaceship's cells per period, the longer way first */
    MessageId discoverer;    /* NULL if not known */
    int32_t year;            /* 0 if not known */
    MessageId sentence;
    const char *apgcode; /* by which it is named on the board, in Conway's Life; or NULL */
    LibraryGlider glider;
} LibraryEntry;

extern const LibraryEntry LIBRARY[];
enum { LIBRARY_SIZE = 89 };

typedef enum LibraryGroup {
    GROUP_STILL_LIFES,
    GROUP_OSCILLATORS,
    GROUP_SPACESHIPS,
    GROUP_GUNS,
    GROUP_METHUSELAHS,
    GROUP_GROWTH,
    GROUP_EATERS,
    GROUP_REFLECTORS,
    GROUP_OTHER_RULES,
    GROUP_COUNT
} LibraryGroup;

typedef struct LibraryGroupText {
    MessageId name;
    MessageId explanation; /* for someone who has never seen Life */
} LibraryGroupText;

extern const LibraryGroupText LIBRARY_GROUPS[GROUP_COUNT];

/* `rule` is the one in the entry's file. */
LibraryGroup library_group(const LibraryEntry *entry, const Rule *rule);
