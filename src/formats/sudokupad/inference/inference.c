/* Runs the steps of README.md in order. */
#include "sudokupad/inference/inference.h"

#include "common/regions.h"
#include "sudokupad/inference/choice.h"
#include "sudokupad/inference/marks/find.h"
#include "sudokupad/inference/text/vocabulary.h"

/* A grid whose boxes are not drawn as regions still has them if the text says so. */
static void infer_boxes(const Prose *prose, const Trial *trial, Layout *layout) {
    const unsigned size = layout->size;
    const BoxShape box = box_shape_usual(size);
    if (layout->box.height > 0 || layout->clue_count > 0 || box.height == 0 ||
        !prose_says(prose, "normal|standard|regular|classic|usual&sudoku;box") ||
        prose_says(prose, "chaos|construct|irregular|no box|not box|divide the grid")) {
        return;
    }
    DigitSet seen[GRID_MAX_SIZE] = {0};
    for (unsigned cell = 0; cell < size * size; cell++) {
        DigitSet *digits = &seen[regions_box_of(box, cell)];
        if (digit_set_has(*digits, trial->grid[cell].value)) {
            return;
        }
        *digits |= digit_set_of(trial->grid[cell].value);
    }
    layout->box = box;
}

static void find_marks(Scene *scene) {
    find_cages(scene);
    find_outside_clues(scene);
    find_border_marks(scene);
    find_arrows(scene);
    find_lines(scene);
    find_cell_marks(scene);
}

static void enforce(const Scene *scene, const Family *family, const Choice *choice, Prose *prose,
                    Layout *layout) {
    if (!family_add_clues(family, choice->reading->kind, choice->support.value, choice->joining,
                          layout)) {
        return; /* the layout is full */
    }
    reading_explain(choice->reading, family->hue, prose);
    for (unsigned index = 0; index < family->marks->len; index++) {
        const GArray *parts = ((const Mark *)family->marks->pdata[index])->parts;
        for (unsigned at = 0; at < parts->len; at++) {
            scene->drawings[g_array_index(parts, uint16_t, at)]->is_explained = true;
        }
    }
}

/* Returns whether the words can be trusted. */
static bool infer_drawn_rules(Prose *prose, Trial *trial, Extras *extras, Layout *layout) {
    const Rules *bare = rules_create(layout, NULL);
    if (bare == NULL) {
        return false;
    }
    g_auto(Scene) scene = scene_make(bare, prose, extras);
    find_marks(&scene);
    g_autoptr(GArray) families = families_gather(&scene);
    g_autofree Choice *choices = g_new(Choice, families->len);
    bool trusts_words = !prose_bends_rules(prose);
    for (unsigned index = 0; index < families->len; index++) {
        choices[index] =
            choice_make(&g_array_index(families, Family, index), prose, &bare->layout, trial);
        trusts_words &= !choices[index].is_contradicted;
    }
    for (unsigned index = 0; index < families->len; index++) {
        if (choice_is_sure(&choices[index], prose, trial, trusts_words)) {
            enforce(&scene, &g_array_index(families, Family, index), &choices[index], prose,
                    layout);
        }
    }
    rules_release(bare);
    return trusts_words;
}

/* These rules bind so many cells that a solution hardly obeys one by chance. It may do so as a
 * consequence of other rules, though, and so they need words too. */
static void infer_undrawn_rules(const Evidence *evidence, bool trusts_words, Prose *prose,
                                Trial *trial, Layout *layout) {
    for (const Reading *reading = readings; reading->words != NULL; reading++) {
        if (reading->shape != MARK_NONE || layout_has(layout, reading->kind)) {
            continue;
        }
        const Support support = reading_support(reading, HUE_ANY, prose, layout->size);
        const bool is_stated = trial->has_solution ? support.level == SUPPORT_NAMED
                                                   : trusts_words && support.is_ordinary;
        const Clue rule = {.kind = reading->kind, .is_inferred = true};
        if (is_stated || evidence->is_flagged[reading->kind]) {
            layout_add(layout, &rule);
            if (trial_holds(trial, layout, NULL)) {
                reading_explain(reading, HUE_ANY, prose);
            } else {
                layout_remove_kind(layout, reading->kind);
            }
        }
    }
}

static bool is_all_explained(const Prose *prose) {
    bool has_text = false;
    for (unsigned index = 0; index < prose->count; index++) {
        const Sentence *sentence = &prose->sentences[index];
        has_text |= !sentence->is_title;
        if (sentence_is_about_rules(sentence) && !sentence_demands_nothing(sentence) &&
            !(sentence->is_explained && sentence_is_ordinary(sentence))) {
            return false;
        }
    }
    return !prose->is_cut && (!has_text || prose_is_english(prose));
}

bool infer_rules(const Evidence *evidence, Extras *extras, Layout *layout) {
    g_auto(Prose) prose = prose_make(evidence->title, evidence->rules);
    g_auto(Trial) trial = trial_make(layout->size, evidence->givens, extras->solution);
    infer_boxes(&prose, &trial, layout);
    const bool trusts_words = infer_drawn_rules(&prose, &trial, extras, layout);
    infer_undrawn_rules(evidence, trusts_words, &prose, &trial, layout);
    return is_all_explained(&prose);
}
