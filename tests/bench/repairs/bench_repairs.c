/* Measures how often the repair of a seeded copying slip is offered, and how often first.
 *
 *     bench_repairs [PUZZLES [SEED]]
 *
 * PUZZLES is the number for each level and symmetry. "unseen" is the share of slips that leave one
 * solution. "offered" and "first" are shares of the other slips, then in brackets of all. "sure" is
 * how often the list claims to know, and "right" how often that claim holds. */
#include "slip_trials.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    USUAL_PUZZLES = 100,
    MS_PER_SECOND = 1000,
};

/* Puzzles of every symmetry and level in these ranges. */
typedef struct {
    const char *name;
    unsigned size;
    Variant variant;
    Symmetry first_symmetry;
    Symmetry last_symmetry;
    Level easiest;
    Level hardest;
} Group;

static const Group groups[] = {
    {"9x9, any symmetry", 9, VARIANT_CLASSIC, SYMMETRY_ROTATE_180, SYMMETRY_DIAGONAL, LEVEL_EASY,
     LEVEL_EXPERT},
    {"9x9, half turn, easy", 9, VARIANT_CLASSIC, SYMMETRY_ROTATE_180, SYMMETRY_ROTATE_180,
     LEVEL_EASY, LEVEL_EASY},
    {"9x9, no symmetry", 9, VARIANT_CLASSIC, SYMMETRY_NONE, SYMMETRY_NONE, LEVEL_EASY,
     LEVEL_EXPERT},
    {"9x9 jigsaw, half turn", 9, VARIANT_JIGSAW, SYMMETRY_ROTATE_180, SYMMETRY_ROTATE_180,
     LEVEL_MEDIUM, LEVEL_MEDIUM},
    {"16x16, half turn", 16, VARIANT_CLASSIC, SYMMETRY_ROTATE_180, SYMMETRY_ROTATE_180, LEVEL_EASY,
     LEVEL_EASY},
};

static double percent(unsigned part, unsigned whole) {
    return whole == 0 ? 0 : 100.0 * part / whole;
}

static void print_score(const char *name, const TrialScore *score) {
    const unsigned detected = score->slips - score->undetected;
    printf("  %-9s %6u %6.1f%% %6.1f%% (%5.1f%%) %6.1f%% (%5.1f%%) %6.1f%% %6.1f%% %8.2f %8.2f\n",
           name, score->slips, percent(score->undetected, score->slips),
           percent(score->offered, detected), percent(score->offered, score->slips),
           percent(score->first, detected), percent(score->first, score->slips),
           percent(score->sure, detected), percent(score->sure_right, score->sure),
           MS_PER_SECOND * score->seconds / score->slips, MS_PER_SECOND * score->most_seconds);
}

static void measure(const Group *group, unsigned puzzles, uint64_t seed) {
    TrialScore scores[TRIAL_KIND_COUNT] = {0};
    for (Symmetry symmetry = group->first_symmetry; symmetry <= group->last_symmetry; symmetry++) {
        for (Level level = group->easiest; level <= group->hardest; level++) {
            trials_run(&(Recipe){group->size, group->variant, level, symmetry, .seed = seed},
                       puzzles, scores);
        }
    }
    printf("%s\n  %-9s %6s %7s %16s %16s %7s %7s %8s %8s\n", group->name, "kind", "slips", "unseen",
           "offered", "first", "sure", "right", "mean ms", "most ms");
    for (TrialKind kind = 0; kind < TRIAL_OMIT; kind++) {
        print_score(trial_kind_names[kind], &scores[kind]);
    }
    const TrialScore total = trials_total(scores);
    print_score("all five", &total);
    print_score(trial_kind_names[TRIAL_OMIT], &scores[TRIAL_OMIT]);
    fflush(stdout);
}

int main(int argc, char **argv) {
    const unsigned puzzles = argc > 1 ? (unsigned)strtoul(argv[1], NULL, 10) : USUAL_PUZZLES;
    const uint64_t seed = argc > 2 ? strtoull(argv[2], NULL, 10) : 1;
    if (puzzles == 0) {
        fputs("usage: bench_repairs [PUZZLES [SEED]]\n", stderr);
        return EXIT_FAILURE;
    }
    for (size_t at = 0; at < G_N_ELEMENTS(groups); at++) {
        measure(&groups[at], puzzles, seed);
    }
    return EXIT_SUCCESS;
}
