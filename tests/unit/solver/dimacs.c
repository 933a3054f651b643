/* Writes a puzzle's rules and clues as clauses in DIMACS format. */
#include "dimacs.h"

#include "automaton.h"
#include "testing.h"

#include <sys/wait.h>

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

/* A variable that is true where the digits so far lead an automaton to this memory. */
typedef struct {
    Memory memory;
    int variable;
} State;

static int variable_for(Formula *formula, GArray *states, const Memory *memory) {
    for (unsigned at = 0; at < states->len; at++) {
        const State *state = &g_array_index(states, State, at);
        if (memcmp(&state->memory, memory, sizeof *memory) == 0) {
            return state->variable;
        }
    }
    const State state = {*memory, (int)++formula->variable_count};
    g_array_append_val(states, state);
    return state.variable;
}

/* A state and a digit imply the next state, or cannot both hold. Returns the next states. */
static GArray *add_place(Formula *formula, const Relation *relation, unsigned place,
                         const GArray *states) {
    GArray *next = g_array_new(false, false, sizeof(State));
    for (unsigned at = 0; at < states->len; at++) {
        const State *state = &g_array_index(states, State, at);
        for (unsigned digit = 1; digit <= formula->size; digit++) {
            Memory memory = state->memory;
            int step[] = {-state->variable, -holds(formula, relation->cells[place], digit), 0};
            if (!automaton_read(relation, formula->size, place, (int32_t)digit, &memory)) {
                add(formula, step, 2);
            } else if (place + 1 < relation->cell_count) {
                step[2] = variable_for(formula, next, &memory);
                add(formula, step, 3);
            }
        }
    }
    return next;
}

static void add_relation(Formula *formula, const Relation *relation) {
    g_autoptr(GArray) states = g_array_new(false, false, sizeof(State));
    const int start = variable_for(formula, states, &(Memory){0});
    add(formula, &start, 1);
    for (unsigned place = 0; place < relation->cell_count; place++) {
        g_autoptr(GArray) before = states;
        states = add_place(formula, relation, place, before);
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
    for (unsigned index = 0; index < rules->relation_count; index++) {
        if (!rules->relations[index].is_implied) {
            add_relation(&formula, &rules->relations[index]);
        }
    }
    if (excluded != NULL) {
        add(&formula, differences, rules->cell_count);
    }
    g_autoptr(GString) file = g_string_new(NULL);
    g_string_append_printf(file, "p cnf %u %u\n", formula.variable_count, formula.clause_count);
    g_string_append(file, formula.text->str);
    testing_write_file(path, file->str);
    text_free(formula.text);
}

static const char *find_sat_solver(void) {
    static const char *const programs[] = {"picosat", "cadical"};
    for (size_t at = 0; at < G_N_ELEMENTS(programs); at++) {
        g_autofree char *path = g_find_program_in_path(programs[at]);
        if (path != NULL) {
            return programs[at];
        }
    }
    skip();
    return NULL;
}

bool dimacs_is_satisfiable(const Rules *rules, const DigitSet *allowed, const Digit *excluded) {
    const char *program = find_sat_solver();
    char *folder = testing_make_folder();
    g_autofree char *path = g_build_filename(folder, "formula.cnf", NULL);
    dimacs_write(path, rules, allowed, excluded);
    g_autofree char *command = g_strdup_printf("%s '%s' >/dev/null", program, path);
    const int status = system(command);
    testing_remove_folder(folder);
    assert_true(WEXITSTATUS(status) == DIMACS_SATISFIABLE ||
                WEXITSTATUS(status) == DIMACS_UNSATISFIABLE);
    return WEXITSTATUS(status) == DIMACS_SATISFIABLE;
}
