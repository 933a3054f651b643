/* Counts the exercises that have been done. */
#include "record/exercises.h"

#include <string.h>

void exercises_tally(const Record *record, ExerciseTally tallies[TECHNIQUE_COUNT]) {
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        tallies[technique] = (ExerciseTally){0};
        g_hash_table_insert(by_name, (char *)technique_type(technique)->name, &tallies[technique]);
    }
    for (size_t index = 0; record != NULL && index < record->exercise_count; index++) {
        const PracticeEntry *exercise = &record->exercises[index];
        ExerciseTally *tally = g_hash_table_lookup(by_name, exercise->technique.text);
        if (tally != NULL) {
            tally->total++;
            tally->results[exercise->result]++;
        }
    }
}
