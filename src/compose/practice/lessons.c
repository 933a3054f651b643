/* The table of lessons. */
#include "sudoku/compose/lesson.h"

/* Classic techniques come as in hints, but a direct form follows the technique that it is a form
 * of. A lesson is generated if bench_practice finds its positions in about 50 ms or less. */
static const Lesson lessons[] = {
    {TECHNIQUE_FULL_HOUSE, VARIANT_CLASSIC, LEVEL_EASY, SOURCE_GENERATED,
     "Look for a row, column or box with one empty cell. Count from 1 to 9 to find the digit that "
     "it lacks, and put that there."},
    {TECHNIQUE_HIDDEN_SINGLE, VARIANT_CLASSIC, LEVEL_EASY, SOURCE_GENERATED,
     "Pick a digit and a box, and cross off the rows and columns that have that digit already. If "
     "one cell is left, the digit goes there. It works along a row or a column too."},
    {TECHNIQUE_NAKED_SINGLE, VARIANT_CLASSIC, LEVEL_MEDIUM, SOURCE_GENERATED,
     "Pick a cell with many digits around it. If its row, column and box hold eight different "
     "digits between them, it takes the ninth."},
    {TECHNIQUE_POINTING, VARIANT_CLASSIC, LEVEL_MEDIUM, SOURCE_GENERATED,
     "The small digits are candidates: what each cell can still take. Find a box in which a "
     "digit's candidates all lie on one line. The box needs it there, so it leaves the rest of "
     "that line."},
    {TECHNIQUE_CLAIMING, VARIANT_CLASSIC, LEVEL_HARD, SOURCE_GENERATED,
     "Find a row or column in which a digit's candidates all lie in one box. The line needs it "
     "there, so it leaves the rest of that box."},
    {TECHNIQUE_DIRECT_POINTING, VARIANT_CLASSIC, LEVEL_MEDIUM, SOURCE_GENERATED,
     "Find a box in which a digit lies on one line, and cross that line off in the next box along. "
     "If the digit has one place left there, put it in."},
    {TECHNIQUE_DIRECT_CLAIMING, VARIANT_CLASSIC, LEVEL_MEDIUM, SOURCE_SHIPPED,
     "Find a line on which a digit lies in one box, and cross off the rest of that box. If the "
     "digit has one place left on another line, put it in."},
    {TECHNIQUE_NAKED_PAIR, VARIANT_CLASSIC, LEVEL_HARD, SOURCE_GENERATED,
     "Find two cells of a row, column or box with the same two candidates and no others. They use "
     "up both digits, which leave its other cells."},
    {TECHNIQUE_HIDDEN_PAIR, VARIANT_CLASSIC, LEVEL_HARD, SOURCE_GENERATED,
     "Find two digits that fit only the same two cells of a row, column or box. They fill both "
     "cells, which lose their other candidates."},
    {TECHNIQUE_DIRECT_HIDDEN_PAIR, VARIANT_CLASSIC, LEVEL_MEDIUM, SOURCE_GENERATED,
     "Find two digits that fit only the same two cells of a row, column or box, and set those "
     "cells aside. If a third digit has one place left there, put it in."},
    {TECHNIQUE_NAKED_TRIPLE, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_GENERATED,
     "Find three cells of a row, column or box with only three digits among them. No cell needs "
     "all three. Those digits leave its other cells."},
    {TECHNIQUE_HIDDEN_TRIPLE, VARIANT_CLASSIC, LEVEL_HARD, SOURCE_SHIPPED,
     "Find three digits that fit only three cells of a row, column or box. They fill those cells, "
     "which lose their other candidates."},
    {TECHNIQUE_DIRECT_HIDDEN_TRIPLE, VARIANT_CLASSIC, LEVEL_HARD, SOURCE_SHIPPED,
     "Find three digits that fit only three cells of a row, column or box, and set those cells "
     "aside. If a fourth digit has one place left there, put it in."},
    {TECHNIQUE_X_WING, VARIANT_CLASSIC, LEVEL_HARD, SOURCE_GENERATED,
     "Follow one digit. If two rows have it only in the same two columns, they fill both, so it "
     "leaves the rest of those columns. Rows and columns can swap roles."},
    {TECHNIQUE_SKYSCRAPER, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_GENERATED,
     "Follow one digit. Find two parallel lines with two places each, and one end of each in line. "
     "Those ends cannot both hold it, so it leaves any cell that sees both other ends."},
    {TECHNIQUE_TWO_STRING_KITE, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_GENERATED,
     "Follow one digit. Find a row and a column with two places each, and one end of each in the "
     "same box. The digit leaves the cell that sees both other ends."},
    {TECHNIQUE_XY_WING, VARIANT_CLASSIC, LEVEL_HARD, SOURCE_GENERATED,
     "Among the cells with two candidates, find one with XY that sees one with XZ and one with YZ. "
     "One of those last two must be Z, so Z leaves any cell that sees both."},
    {TECHNIQUE_UNIQUE_RECTANGLE, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_GENERATED,
     "Find four corners in two boxes that share two candidates. With just those two they could "
     "swap, and a puzzle has one solution. Remove whatever would leave them so."},
    {TECHNIQUE_NAKED_QUAD, VARIANT_CLASSIC, LEVEL_HARD, SOURCE_SHIPPED,
     "Find four cells of a row, column or box with only four digits among them. Those digits leave "
     "its other cells. Try the houses that are nearly empty."},
    {TECHNIQUE_SWORDFISH, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_SHIPPED,
     "Follow one digit. If three rows have it only within the same three columns, it leaves the "
     "rest of those columns. A row may have just two places. Rows and columns can swap roles."},
    {TECHNIQUE_TURBOT_FISH, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_SHIPPED,
     "Follow one digit. Find a box and another house with two places each, where an end of one "
     "sees an end of the other. The digit leaves any cell that sees both other ends."},
    {TECHNIQUE_EMPTY_RECTANGLE, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_GENERATED,
     "Follow one digit. Find a box where it lies on just one row and one column, and a line with "
     "two places, one on that row. It leaves the cell of that column that sees the other place."},
    {TECHNIQUE_XYZ_WING, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_GENERATED,
     "Find a cell with XYZ that sees one with XZ and one with YZ. One of the three must be Z, so Z "
     "leaves any cell that sees them all."},
    {TECHNIQUE_REMOTE_PAIR, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_SHIPPED,
     "Find four or more cells with the same two candidates, each seeing the next. They alternate, "
     "so a cell that sees an odd one and an even one loses both digits."},
    {TECHNIQUE_W_WING, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_GENERATED,
     "Find two cells with the same pair XY, and a house whose two places for X see one each. They "
     "cannot both be X, so Y leaves any cell that sees both."},
    {TECHNIQUE_BUG, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_SHIPPED,
     "Nearly every empty cell has two candidates. In a cell with more, find the digit that appears "
     "three times in its row, column and box. One such extra must be true, or there would be two "
     "solutions."},
    {TECHNIQUE_HIDDEN_RECTANGLE, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_GENERATED,
     "Find four corners in two boxes that share XY, one of them with nothing else. If the opposite "
     "corner's row and column have X only at the corners, it loses Y."},
    {TECHNIQUE_AVOIDABLE_RECTANGLE, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_SHIPPED,
     "Find four corners in two boxes, some filled in but none a given. They cannot end up as XY "
     "over YX, which could swap. Remove whatever would complete that."},
    {TECHNIQUE_SIMPLE_COLOURING, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_SHIPPED,
     "Follow one digit, and colour its two places in a house in opposite colours, house after "
     "house. One colour is true. It leaves a cell that sees both colours, and a colour that sees "
     "itself."},
    {TECHNIQUE_HIDDEN_QUAD, VARIANT_CLASSIC, LEVEL_HARD, SOURCE_SHIPPED,
     "Find four digits that fit only four cells of a row, column or box. Those cells lose their "
     "other candidates. Try the houses that are quite empty."},
    {TECHNIQUE_JELLYFISH, VARIANT_CLASSIC, LEVEL_HARD, SOURCE_SHIPPED,
     "Follow one digit. If four rows have it only within the same four columns, it leaves the rest "
     "of those columns. Rows and columns can swap roles."},
    {TECHNIQUE_FINNED_FISH, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_GENERATED,
     "Find an X-Wing or a Swordfish that is spoilt by extra candidates in one box, its fins. "
     "Either a fin is true or the fish is, so the fish's removals still hold within that box."},
    {TECHNIQUE_UNIQUE_LOOP, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_SHIPPED,
     "Find a loop of six or more cells that share two candidates, with two cells in each row, "
     "column and box that it enters. They cannot end up with just those two digits."},
    {TECHNIQUE_MULTI_COLOURING, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_SHIPPED,
     "Colour two separate groups of one digit, in two colours each. If a colour of one sees a "
     "colour of the other, one of their opposites is true. The digit leaves a cell that sees both "
     "opposites."},
    {TECHNIQUE_WXYZ_WING, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_GENERATED,
     "Find four cells with four digits among them, where only Z has places that do not all see "
     "each other. One of them must be Z, so Z leaves any cell that sees all those places."},
    {TECHNIQUE_X_CHAIN, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_SHIPPED,
     "Follow one digit from a house where it has two places: not here, so there, so not in a cell "
     "which that sees, and so on. One end holds it, so it leaves any cell that sees both ends."},
    {TECHNIQUE_XY_CHAIN, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_GENERATED,
     "Step between cells with two candidates: if the first is not Z it is its other digit, which "
     "forces the next cell, and so on. If the last is then Z, Z leaves any cell that sees both "
     "ends."},
    {TECHNIQUE_MEDUSA, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_GENERATED,
     "Colour candidates in two colours, through cells with two candidates and houses with two "
     "places. One colour is true. Remove what both colours rule out, or a colour that clashes with "
     "itself."},
    {TECHNIQUE_SUE_DE_COQ, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_SHIPPED,
     "Take two or three cells where a box meets a line, with two digits too many. Add a cell of "
     "the line and one of the box that each take a different pair of them. Each pair leaves the "
     "rest of its house."},
    {TECHNIQUE_NICE_LOOP, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_GENERATED,
     "Follow links, false then true in turn, back to the cell where you began. If that contradicts "
     "the start, the start was wrong. If the loop closes smoothly, each link has exactly one true "
     "end."},
    {TECHNIQUE_AIC, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_GENERATED,
     "Suppose that a candidate is false, and follow what becomes true and false in turn, through "
     "cells and houses. Stop at a true one. One end is true, so remove what both ends rule out."},
    {TECHNIQUE_ALS_XZ, VARIANT_CLASSIC, LEVEL_EXTREME, SOURCE_SHIPPED,
     "An almost locked set is N cells of a house with N+1 digits. Find two in which every X sees "
     "every other. One must do without X, so a shared Z leaves any cell that sees all their Zs."},
    {TECHNIQUE_ALIGNED_PAIR, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_SHIPPED,
     "Pick two cells and list the pairs of digits that they could take. Cross off each pair that "
     "would empty a cell which sees both. A candidate that is in no pair any more can go."},
    {TECHNIQUE_FRANKEN_FISH, VARIANT_CLASSIC, LEVEL_EXTREME, SOURCE_SHIPPED,
     "Follow one digit. Find some rows and boxes whose places all lie in as many columns and "
     "boxes. It leaves the rest of those; with fins, only where it sees them all."},
    {TECHNIQUE_ALS_XY_WING, VARIANT_CLASSIC, LEVEL_EXTREME, SOURCE_SHIPPED,
     "Find an almost locked set that shares X with a second and Y with a third, so that only one "
     "of each two can hold it. A Z in both outer sets leaves any cell that sees all their Zs."},
    {TECHNIQUE_ALS_CHAIN, VARIANT_CLASSIC, LEVEL_EXTREME, SOURCE_SHIPPED,
     "Suppose that an almost locked set has no Z. It then needs all its other digits, and takes "
     "one from the next set, and so on. If the last needs Z, Z leaves any cell that sees the Zs of "
     "both ends."},
    {TECHNIQUE_GROUPED_AIC, VARIANT_CLASSIC, LEVEL_EXTREME, SOURCE_SHIPPED,
     "Build a chain in which a digit's places where a box meets a line count as one candidate, or "
     "in which an almost locked set is a link. Remove what both ends rule out."},
    {TECHNIQUE_DEATH_BLOSSOM, VARIANT_CLASSIC, LEVEL_EXTREME, SOURCE_SHIPPED,
     "Find a cell each of whose candidates would take a digit from its own almost locked set. If "
     "every set would then need Z, Z leaves any cell that sees all their Zs."},
    {TECHNIQUE_MUTANT_FISH, VARIANT_CLASSIC, LEVEL_EXTREME, SOURCE_SHIPPED,
     "Follow one digit. Find houses of any kind whose places all lie in as many other houses. It "
     "leaves the rest of those; with fins, only where it sees them all."},
    {TECHNIQUE_X_CYCLE, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_SHIPPED,
     "Follow one digit round a closed loop in which every other link is a house with two places. "
     "Each link has one true end, so the digit leaves the rest of each link's house."},
    {TECHNIQUE_X_FORCING_CHAIN, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_SHIPPED,
     "Suppose that a digit is in a cell, and follow only that digit: not there, so here, and so "
     "on. If that puts it out of the first cell, it was never there."},
    {TECHNIQUE_Y_CYCLE, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_SHIPPED,
     "Find a closed loop of cells with two candidates, each sharing a digit with the next. One of "
     "the two holds that digit, so it leaves the other cells that see both."},
    {TECHNIQUE_FORCING_CHAIN, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_SHIPPED,
     "Suppose that a candidate is true, or false, and follow one line of consequences through "
     "cells and houses. If it ends in the opposite, the opposite holds."},
    {TECHNIQUE_MIXED_CYCLE, VARIANT_CLASSIC, LEVEL_EXPERT, SOURCE_SHIPPED,
     "Find a closed loop through cells and houses that is false and true in turn. It holds one way "
     "round or the other, so remove what both ways rule out."},
    {TECHNIQUE_NISHIO, VARIANT_CLASSIC, LEVEL_EXTREME, SOURCE_SHIPPED,
     "Suppose that a digit is in a cell, and place it wherever that forces it, ignoring all other "
     "digits. If some house is left with no place for it, it was not there."},
    {TECHNIQUE_TEMPLATE, VARIANT_CLASSIC, LEVEL_EXTREME, SOURCE_SHIPPED,
     "List every way of placing one digit in all nine rows, columns and boxes. It leaves a cell "
     "that no way uses, and goes in a cell that every way uses."},
    {TECHNIQUE_CELL_FORCING_CHAIN, VARIANT_CLASSIC, LEVEL_EXTREME, SOURCE_SHIPPED,
     "Pick a cell, and follow a chain from each of its candidates in turn. One of them is true, so "
     "anything that they all lead to is true."},
    {TECHNIQUE_REGION_FORCING_CHAIN, VARIANT_CLASSIC, LEVEL_EXTREME, SOURCE_SHIPPED,
     "Pick a digit in a row, column or box, and follow a chain from each of its places in turn. "
     "One of them is true, so anything that they all lead to is true."},
    {TECHNIQUE_ALIGNED_TRIPLE, VARIANT_CLASSIC, LEVEL_EXTREME, SOURCE_SHIPPED,
     "Pick three cells and list the ways to fill them. Cross off each way that would empty a cell "
     "which sees all three. A candidate that is in no way any more can go."},
    {TECHNIQUE_DYNAMIC_CHAIN, VARIANT_CLASSIC, LEVEL_EXTREME, SOURCE_SHIPPED,
     "Suppose a candidate, and keep every removal that follows, so that new singles appear. A "
     "contradiction disproves it, and what follows from every case is true."},
    {TECHNIQUE_DYNAMIC_CHAIN_PLUS, VARIANT_CLASSIC, LEVEL_EXTREME, SOURCE_SHIPPED,
     "Follow a dynamic chain, and when its singles run out, go on with pointing, claiming, pairs "
     "and X-Wings. A contradiction disproves its start."},
    {TECHNIQUE_NESTED_CHAIN, VARIANT_CLASSIC, LEVEL_EXTREME, SOURCE_SHIPPED,
     "Follow a dynamic chain, and when it stalls, prove its next removal with a chain of its own, "
     "under the same supposition. A contradiction disproves its start."},
    {TECHNIQUE_CAGE_SUM, VARIANT_KILLER, LEVEL_EASY, SOURCE_GENERATED,
     "A cage's digits differ, and add up to its number. Small and large sums have one set of "
     "digits: 4 in two cells is 1+3. The cage's cells lose every other candidate."},
    {TECHNIQUE_RULE_OF_45, VARIANT_KILLER, LEVEL_MEDIUM, SOURCE_GENERATED,
     "Each row, column and box adds up to 45. Find houses that cages cover but for one cell, or "
     "with one cell sticking out. The difference of the sums is that cell's digit."},
    {TECHNIQUE_CAGE_COMBINATION, VARIANT_KILLER, LEVEL_MEDIUM, SOURCE_GENERATED,
     "List the sets of digits that make a cage's sum, and drop those that its cells cannot take. A "
     "candidate that is in no way of filling the cage can go."},
    {TECHNIQUE_CAGE_POINTING, VARIANT_KILLER, LEVEL_HARD, SOURCE_GENERATED,
     "Find a digit that is in every set which a cage can still take. The cage must hold it, so it "
     "leaves any cell that sees all its places there."},
    {TECHNIQUE_COMMON_PEER, VARIANT_KILLER, LEVEL_HARD, SOURCE_GENERATED,
     "Cells of one cage see each other too. Take the places of a digit in a row, column or box. A "
     "cell that sees them all, through its cage or otherwise, cannot hold it."},
    {TECHNIQUE_RULE_OF_45_GROUP, VARIANT_KILLER, LEVEL_HARD, SOURCE_GENERATED,
     "Find houses that cages cover but for a few cells, or with a few sticking out. The rule of 45 "
     "gives the sum of those cells, so remove what cannot make it."},
    {TECHNIQUE_RULE_OF_45_DIFFERENCE, VARIANT_KILLER, LEVEL_EXPERT, SOURCE_SHIPPED,
     "Find houses where cages leave some cells out and stick out at others. The rule of 45 gives "
     "the difference of the two groups, so remove what cannot make it."},
    {TECHNIQUE_CLUE_CANDIDATES, VARIANT_XV, LEVEL_MEDIUM, SOURCE_SHIPPED,
     "The digits beside an X add up to 10, and beside a V to 5. Try a candidate: if the other cell "
     "has nothing to go with it, it can go. Lines and dots work alike."},
    {TECHNIQUE_CLUE_FILLINGS, VARIANT_WHISPER, LEVEL_MEDIUM, SOURCE_SHIPPED,
     "Neighbours on a whisper line differ by 5 or more. Try a candidate, and fill the line from "
     "it. If every way repeats a digit in a row, column or box, it can go."},
    {TECHNIQUE_CLUE_POINTING, VARIANT_ARROW, LEVEL_HARD, SOURCE_SHIPPED,
     "The digits along an arrow add up to its circle. Find a digit that is in every way of filling "
     "one. It leaves any cell that sees all its places there."},
};

size_t lesson_count(void) {
    return G_N_ELEMENTS(lessons);
}

const Lesson *lesson_at(size_t index) {
    return &lessons[index];
}

const Lesson *lesson_for(Technique technique) {
    for (size_t index = 0; index < lesson_count(); index++) {
        if (lessons[index].technique == technique) {
            return &lessons[index];
        }
    }
    return NULL;
}

Technique lesson_easiest_allowed(const Lesson *lesson) {
    switch (lesson->technique) {
    case TECHNIQUE_DIRECT_CLAIMING:
        return TECHNIQUE_DIRECT_POINTING;
    case TECHNIQUE_X_CYCLE:
        return TECHNIQUE_TURBOT_FISH;
    case TECHNIQUE_X_FORCING_CHAIN:
        return TECHNIQUE_X_CHAIN;
    case TECHNIQUE_Y_CYCLE:
        return TECHNIQUE_XY_CHAIN;
    case TECHNIQUE_FORCING_CHAIN:
    case TECHNIQUE_MIXED_CYCLE:
        return TECHNIQUE_NICE_LOOP;
    case TECHNIQUE_ALIGNED_PAIR:
        return TECHNIQUE_WXYZ_WING;
    case TECHNIQUE_ALIGNED_TRIPLE:
        return TECHNIQUE_ALS_XZ;
    case TECHNIQUE_NISHIO:
    case TECHNIQUE_TEMPLATE:
        return TECHNIQUE_FRANKEN_FISH;
    case TECHNIQUE_DYNAMIC_CHAIN_PLUS:
    case TECHNIQUE_NESTED_CHAIN:
        return TECHNIQUE_DYNAMIC_CHAIN;
    default:
        return lesson->technique;
    }
}

char *lesson_positions_path(const Lesson *lesson, const char *packs_folder) {
    return g_strdup_printf("%s/practice/%s.sudoku", packs_folder,
                           technique_type(lesson->technique)->name);
}
