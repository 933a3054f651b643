/* Writes a puzzle's rules and clues as clauses in DIMACS format. */
#include "dimacs.h"

#include "testing.h"

typedef struct {
    unsigned size;
    GString *text;
    unsigned variable_count;
    unsigned clause_count;
} Formula;

static int holds(const Formula *formula, unsigned cell, unsigned digit) {
    return (int)(cell * formula->size + digit);
}

static void add(Formula *formula, const int *literals, unsigned count) {
    for (unsigned at = 0; at < count; at++) {
        g_string_append_printf(formula->text, "%d ", literals[at]);
    }
    g_string_append(formula->text, "0\n");
    formula->clause_count++;
}

static void add_group(Formula *formula, const int *literals, unsigned count, bool needs_one) {
    if (needs_one) {
        add(formula, literals, count);
    }
    for (unsigned at = 0; at < count; at++) {
        for (unsigned other = 0; other < at; other++) {
            add(formula, (int[]){-literals[at], -literals[other]}, 2);
        }
    }
}

static void add_cell(Formula *formula, unsigned cell, DigitSet allowed) {
    int literals[GRID_MAX_SIZE];
    for (unsigned digit = 1; digit <= formula->size; digit++) {
        literals[digit - 1] = holds(formula, cell, digit);
        if (!digit_set_has(allowed, digit)) {
            add(formula, (int[]){-literals[digit - 1]}, 1);
        }
    }
    add_group(formula, literals, formula->size, true);
}

static void add_house(Formula *formula, const House *house) {
    for (unsigned digit = 1; digit <= formula->size; digit++) {
        int literals[GRID_MAX_SIZE];
        for (unsigned at = 0; at < house->cell_count; at++) {
            literals[at] = holds(formula, house->cells[at], digit);
        }
        add_group(formula, literals, house->cell_count, house->cell_count == formula->size);
    }
}

/* One more variable for each running total before each cell. */
static void add_sum(Formula *formula, const Clue *sum) {
    const int totals = sum->value + 1;
    int before = (int)formula->variable_count + 1;
    formula->variable_count += (sum->cell_count + 1) * totals;
    add(formula, &before, 1);
    for (unsigned at = 0; at < sum->cell_count; at++, before += totals) {
        for (int total = 0; total < totals; total++) {
            for (int digit = 1; digit <= (int)formula->size; digit++) {
                const int step[] = {-(before + total), -holds(formula, sum->cells[at], digit),
                                    before + totals + total + digit};
                add(formula, step, total + digit < totals ? 3 : 2);
            }
        }
    }
    for (int total = 0; total < sum->value; total++) {
        add(formula, (int[]){-(before + total)}, 1);
    }
}

static void add_cage_sums(Formula *formula, const Layout *layout) {
    for (size_t index = 0; index < layout->clue_count; index++) {
        const Clue *clue = &layout->clues[index];
        if (clue_has_sum(clue)) {
            add_sum(formula, clue);
        }
    }
}

void dimacs_write(const char *path, const Rules *rules, const DigitSet *allowed,
                  const Digit *excluded) {
    Formula formula = {.text = g_string_new(NULL),
                       .size = rules->size,
                       .variable_count = rules->cell_count * rules->size};
    int differences[GRID_MAX_CELLS];
    for (unsigned cell = 0; cell < rules->cell_count; cell++) {
        add_cell(&formula, cell, allowed[cell]);
        differences[cell] = excluded == NULL ? 0 : -holds(&formula, cell, excluded[cell]);
    }
    for (unsigned house = 0; house < rules->house_count; house++) {
        add_house(&formula, &rules->houses[house]);
    }
    add_cage_sums(&formula, &rules->layout);
    if (excluded != NULL) {
        add(&formula, differences, rules->cell_count);
    }
    g_autoptr(GString) file = g_string_new(NULL);
    g_string_append_printf(file, "p cnf %u %u\n", formula.variable_count, formula.clause_count);
    g_string_append(file, formula.text->str);
    testing_write_file(path, file->str);
    text_free(formula.text);
}
