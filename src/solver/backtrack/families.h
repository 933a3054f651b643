/* Cells that see each other hold a set of digits, and a cage, a run or a clique says which sets
 * will do: a family. */
#ifndef SOLVER_BACKTRACK_FAMILIES_H
#define SOLVER_BACKTRACK_FAMILIES_H

#include "backtrack/lanes.h"
#include "sudoku/core/relation.h"

/* It is one block, for free(). Spare lanes are empty. */
typedef struct {
    unsigned vector_count;
    Lanes sets[];
} Family;

/* The families of cages, by their number of cells and their total. Each is made when first used. */
typedef struct {
    unsigned size;
    unsigned total_count;
    Family **families;
} Cages;

Cages cages_make(unsigned size);
void cages_free(Cages *cages);
Family *family_of_cage(unsigned size, unsigned count, unsigned total);
/* The sets of `count` consecutive digits. */
Family *family_of_run(unsigned size, unsigned count);
/* The sets of `count` digits of which every two are a pair of the table, in some order. */
Family *family_of_clique(unsigned size, unsigned count, const PairTable *pairs);

/* The family for 1 to `size` cells, or NULL if the total is out of range. */
static inline const Family *cages_family(Cages *cages, unsigned count, int32_t total) {
    if ((uint32_t)total >= cages->total_count) {
        return NULL;
    }
    Family **family = &cages->families[(count - 1) * cages->total_count + (uint32_t)total];
    if (*family == NULL) {
        *family = family_of_cage(cages->size, count, (unsigned)total);
    }
    return *family;
}

/* Keeps the candidates that fit some set of the family, and sets `needed` to the digits that all
 * such sets have. False if none fits. It may keep too much, but is exact once every cell has one
 * digit. */
bool family_narrow(const Family *family, Digits *candidates, unsigned count, Digits *needed);

#endif
