#include "core/life/rule/built_in.h"

#define ANT_LEAVES_WHITE PHRASE("the ant turns right on white, and flips the square as it leaves")
#define ANT_LEAVES_BLACK PHRASE("the ant turns left on black, and flips the square as it leaves")

/* The states are numbered as in Golly, so that patterns pass between the two. */
/* clang-format off */
static const BuiltInRule BUILT_IN[] = {
    {"@RULE WireWorld\n@TABLE\nn_states:4\nneighborhood:Moore\nsymmetries:permute\n"
     "var any={0,1,2,3}\nvar a={any}\nvar b={any}\nvar c={any}\nvar d={any}\nvar e={any}\nvar f={any}\n"
     "var g={any}\nvar calm={0,2,3}\nvar p={calm}\nvar q={calm}\nvar r={calm}\nvar s={calm}\nvar t={calm}\n"
     "1,any,a,b,c,d,e,f,g,2\n"
     "2,any,a,b,c,d,e,f,g,3\n"
     "3,1,any,calm,p,q,r,s,t,1\n",
     3,
     {PHRASE("Empty"), PHRASE("Electron head"), PHRASE("Electron tail"), PHRASE("Wire")},
     {NULL, PHRASE("a head always becomes a tail"), PHRASE("a tail always becomes wire again"),
      PHRASE("one or two of its neighbours are electron heads")},
     {PHRASE("only wire carries electrons"), NULL, NULL, PHRASE("it takes one or two electron heads beside it")}},

    /* `up` is the ants that leave upwards, and `white` the squares that will be white. `n` is
     * the states that send no ant from the north, and so on: ants that meet vanish. */
    {"@RULE Langtons-Ant\n@TABLE\nn_states:10\nneighborhood:vonNeumann\nsymmetries:none\n"
     "var a={0,1,2,3,4,5,6,7,8,9}\nvar b={a}\nvar c={a}\nvar d={a}\n"
     "var up={5,7}\nvar right={2,8}\nvar down={3,9}\nvar left={4,6}\n"
     "var white={0,6,7,8,9}\nvar black={1,2,3,4,5}\n"
     "var n={0,1,2,4,5,6,7,8}\nvar e={0,1,2,3,5,7,8,9}\nvar s={0,1,2,3,4,6,8,9}\nvar w={0,1,3,4,5,6,7,9}\n"
     "white,down,e,s,w,4\nwhite,n,left,s,w,5\nwhite,n,e,up,w,2\nwhite,n,e,s,right,3\n"
     "black,down,e,s,w,8\nblack,n,left,s,w,9\nblack,n,e,up,w,6\nblack,n,e,s,right,7\n"
     "white,a,b,c,d,0\nblack,a,b,c,d,1\n",
     2,
     {PHRASE("White"), PHRASE("Black"),
      PHRASE("Ant facing north, on white"), PHRASE("Ant facing east, on white"),
      PHRASE("Ant facing south, on white"), PHRASE("Ant facing west, on white"),
      PHRASE("Ant facing north, on black"), PHRASE("Ant facing east, on black"),
      PHRASE("Ant facing south, on black"), PHRASE("Ant facing west, on black")},
     {PHRASE("an ant steps onto it"), PHRASE("an ant steps onto it"),
      ANT_LEAVES_WHITE, ANT_LEAVES_WHITE, ANT_LEAVES_WHITE, ANT_LEAVES_WHITE,
      ANT_LEAVES_BLACK, ANT_LEAVES_BLACK, ANT_LEAVES_BLACK, ANT_LEAVES_BLACK},
     {PHRASE("no ant steps onto it"), PHRASE("no ant steps onto it")}},
};
/* clang-format on */

const BuiltInRule *built_in_named(Span name) {
    for (size_t i = 0; i < COUNT_OF(BUILT_IN); i++) {
        if (rule_file_find(span_of(BUILT_IN[i].text), name).size > 0) {
            return &BUILT_IN[i];
        }
    }
    return NULL;
}

const BuiltInRule *built_in_of(const Rule *rule) {
    const BuiltInRule *known = rule->file ? built_in_named(rule->file->name) : NULL;
    return known && span_equals(span_trim(span_of(known->text)), buffer_text(&rule->file->text)) ? known
                                                                                                 : NULL;
}
