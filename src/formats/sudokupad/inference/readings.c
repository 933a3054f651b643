/* The customs of setters: which shapes and colours stand for which rules, and in what words. */
#include "sudokupad/inference/readings.h"

#define SUMS "sum|add|total"
#define NEGATION "not |no |without|non|different|distinct|unique"
#define NO_REPEATS                                                          \
    "not repeat|no repeat|not be repeat|without repe|non repeat|different " \
    "digits|distinct|unique|once|1 9|1 to 9"
#define NEIGHBOURS "adjacent|neighbo|orthogonal|touch|shar|next to|side by side"
#define ALL_GIVEN                                                                              \
    "all |every &given|shown|marked|present|drawn|indicated|provided|placed|visible&!not |no " \
    "negative"
#define NEGATIVE "negative constraint&!not |no "
#define MAY_STAY "slow|stay|remain|or equal|not decrease|non decreas|not strict"

#define CAGES "killer&!little;cage&" SUMS "|repeat|distinct|different"
#define CAGES_REPEAT "may repeat|can repeat|may be repeated&!not |no |unless|arrow|diagonal|line"
#define DIAGONALS \
    "diagonal&" NO_REPEATS "|marked|main|blue|same digit;sudoku x |x sudoku;diagonal sudoku"
#define EXTRA_REGIONS                                                                       \
    "extra region|windoku|window|hyper;shade|grey|colour|region|area|cage|line&" NO_REPEATS \
    "&!row|consecutive"
#define CLONES "clone|identical|same digits|same position"
#define LARGER \
    "maximum|fortress;greater|larger|higher|bigger&" NEIGHBOURS "&!line|or greater|or higher"
#define SMALLER "minimum&!differ;smaller|lower|less &" NEIGHBOURS "&!line"
#define INDEXES "index|indicates the|gives the|position|which"

enum {
    PURPLES = HUE_VIOLET | HUE_PINK,
};

/* Where two fit equally well, the earlier is taken. */
const Reading readings[] = {
    {MARK_LINE, RULE_WHISPER, HUE_GREEN | HUE_ORANGE,
     "whisper;differ|apart&at least|or more|or greater|or higher|minimum|more than|greater than",
     NULL},
    {MARK_LINE, RULE_RENBAN, PURPLES,
     "renban;consecutive&line|set|sequence|order&!no 2|not be consec|not consec|nonconsec|"
     "non consec|entrop|any 3|3 consec|modul|nabner|pair of consec",
     NULL},
    {MARK_LINE, RULE_REGION_SUM, HUE_BLUE,
     "region sum|equal sum line;border|boundar&line&segment;box|region|segment&same|equal&" SUMS,
     NULL},
    {MARK_LINE, RULE_PALINDROME, HUE_GREY, "palindrom|read the same|reads the same", NULL},
    {MARK_LINE, RULE_ENTROPIC, HUE_ORANGE, "entrop;low&high&mid|medium;123|1 2 3&456|4 5 6", NULL},
    {MARK_LINE, RULE_MODULAR, HUE_TEAL, "modul|mod 3|remainder;147|1 4 7&258|2 5 8", NULL},
    {MARK_LINE, RULE_NABNER, HUE_YELLOW, "nabner;line&consecutive&no 2|no digits", NULL},
    {MARK_LINE, RULE_ZIPPER, HUE_VIOLET, "zipper;equal distance|same distance|equidistant", NULL},
    {MARK_LINE, RULE_EXTRA_REGION, 0, "line&" NO_REPEATS "&!consecutive|diagonal|renban", NULL},
    {MARK_BULB_LINE, RULE_THERMOMETER, HUE_ANY, "thermo|bulb;increas|ascend&line", MAY_STAY},
    {MARK_BULB_LINE, RULE_SLOW_THERMOMETER, 0, "thermo|bulb&" MAY_STAY, NULL},
    {MARK_CIRCLED_LINE, RULE_BETWEEN, HUE_ANY, "between line;between&circle|end&!sum|dot", NULL},
    {MARK_CIRCLED_LINE, RULE_DOUBLE_ARROW, 0, "double arrow;circles|ends&line&" SUMS, NULL},
    {MARK_DIAMOND_LINE, RULE_LOCKOUT, HUE_ANY, "lockout|lock out|diamond", NULL},
    {MARK_FALLING_DIAGONAL, RULE_FALLING_DIAGONAL, HUE_ANY, DIAGONALS, NULL},
    {MARK_RISING_DIAGONAL, RULE_RISING_DIAGONAL, HUE_ANY, DIAGONALS, NULL},
    {MARK_ARROW, RULE_ARROW, HUE_ANY, "arrow&" SUMS "&!outside;arrow sudoku", NULL},
    {MARK_SUM_CAGE, RULE_CAGE, HUE_ANY, CAGES, CAGES_REPEAT},
    {MARK_BLANK_CAGE, RULE_CLONE, 0, "clone;cage&identical|same position", NULL},
    {MARK_BLANK_CAGE, RULE_CAGE, HUE_ANY, "killer&!little;cage&" NO_REPEATS "|not contain",
     CAGES_REPEAT},
    {MARK_DOT, RULE_WHITE_DOT, HUE_WHITE, "kropki;dot|circle&consecutive|differ", NULL},
    {MARK_DOT, RULE_BLACK_DOT, HUE_BLACK, "kropki;dot|circle&ratio|double|twice|half|times", NULL},
    {MARK_LETTER, RULE_XV, HUE_ANY, "xv ;x |v |xs |vs &" SUMS "&10 |5 ", NULL},
    {MARK_INEQUALITY, RULE_THERMOMETER, HUE_ANY, "inequalit|greater than;point&smaller|lower",
     "cage|" SUMS},
    {MARK_CORNER_DIGITS, RULE_QUADRUPLE, HUE_ANY,
     "quad;circle&appear|placed|contain|present&4 |surround|touch|around|adjacent|2x2", NULL},
    {MARK_DISC, RULE_ODD, HUE_GREY, "odd", NULL},
    {MARK_DISC, RULE_EVEN, 0, "circle&even &!odd", NULL},
    {MARK_SQUARE, RULE_EVEN, HUE_GREY, "even ", NULL},
    {MARK_SQUARE, RULE_ODD, 0, "square&odd&!even ", NULL},
    {MARK_OUTWARD_CHEVRONS, RULE_MAXIMUM, HUE_ANY, LARGER, NULL},
    {MARK_INWARD_CHEVRONS, RULE_MINIMUM, HUE_ANY, SMALLER, NULL},
    {MARK_SHADING, RULE_EXTRA_REGION, 0, EXTRA_REGIONS, NULL},
    {MARK_SHADING, RULE_CLONE, 0, CLONES, NULL},
    {MARK_SHADING, RULE_MAXIMUM, 0, LARGER, NULL},
    {MARK_SHADING, RULE_MINIMUM, 0, SMALLER, NULL},
    {MARK_SHADING, RULE_ODD, 0, "odd&shade|cell", NULL},
    {MARK_SHADING, RULE_EVEN, 0, "even &shade|cell", NULL},
    {MARK_SHADING, RULE_COLUMN_INDEXER, HUE_RED, "159 ;column&" INDEXES, NULL},
    {MARK_SHADING, RULE_ROW_INDEXER, HUE_GREEN, "row&" INDEXES, NULL},
    {MARK_SHADING, RULE_BOX_INDEXER, HUE_BLUE, "box&" INDEXES, NULL},
    {MARK_OUTSIDE_ARROW, RULE_LITTLE_KILLER, HUE_ANY,
     "little killer;diagonal&outside|arrow|indicated|point&" SUMS, NULL},
    {MARK_OUTSIDE_NUMBER, RULE_SANDWICH, 0, "sandwich;between&" SUMS "&1 |smallest|lowest", NULL},
    {MARK_OUTSIDE_NUMBER, RULE_X_SUM, 0, "x sum;first x |first n &" SUMS, NULL},
    {MARK_OUTSIDE_NUMBER, RULE_SKYSCRAPER, 0, "skyscraper|building", NULL},

    {MARK_NONE, RULE_ANTI_KNIGHT, 0, "antiknight|anti knight;knight&" NEGATION, NULL},
    {MARK_NONE, RULE_ANTI_KING, 0,
     "antiking|anti king;king |kings &" NEGATION
     ";diagonally&touch|adjacent&same|identical|equal&" NEGATION,
     NULL},
    {MARK_NONE, RULE_DISJOINT_GROUPS, 0, "disjoint;same&position|place|location&box&" NEGATION,
     NULL},
    {MARK_NONE, RULE_NON_CONSECUTIVE, 0,
     "nonconsecutive|non consecutive&!line;consecutive&" NEIGHBOURS "&not |no &!line|not all;"
     "dot|kropki&" ALL_GIVEN "&!black;dot|kropki&white&" ALL_GIVEN ";dot|kropki&" NEGATIVE,
     NULL},
    {MARK_NONE, RULE_NEGATIVE_RATIO, 0,
     "ratio|double&" NEIGHBOURS "&not |no &!line|not all;"
     "dot|kropki&" ALL_GIVEN "&!white;dot|kropki&black&" ALL_GIVEN ";dot|kropki&" NEGATIVE,
     NULL},
    {MARK_NONE, RULE_NEGATIVE_XV, 0,
     SUMS "&5 &10 &" NEIGHBOURS "&not |no &!not all;x |xs |xv&v |vs |xv&" ALL_GIVEN
          ";x |xs |xv&" NEGATIVE,
     NULL},
    {MARK_NONE, RULE_FALLING_DIAGONAL, 0, "both|2 &diagonals&" NO_REPEATS, NULL},
    {MARK_NONE, RULE_RISING_DIAGONAL, 0, "both|2 &diagonals&" NO_REPEATS, NULL},
    {0},
};
