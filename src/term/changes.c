/* Sorts a frame's changes into batches by style. */
#include "changes.h"

enum {
    STYLES_COUNTED = 32,
    /* A batch takes time and some bytes of its own, which this many changes of style repay. */
    LEAST_SWITCHES = 5,
    /* Curses writes a shorter gap again, in its own styles, so nothing is saved there. */
    LEAST_DISTANCE = 6,
};

typedef struct {
    Style style;
    unsigned switches;
    const Change *last;
} StyleTally;

static bool is_far_after(const Change *change, const Change *before) {
    return before == NULL || change->row != before->row ||
           change->column - before->column > LEAST_DISTANCE;
}

/* The style that sending the changes in order would switch to most often. */
static StyleTally busiest_style(const Change *changes, size_t count) {
    StyleTally tallies[STYLES_COUNTED] = {0};
    const StyleTally *busiest = tallies;
    for (const Change *change = changes; change < changes + count; change++) {
        StyleTally *tally = tallies;
        while (tally < &tallies[STYLES_COUNTED - 1] && tally->last != NULL &&
               !style_equals(tally->style, change->glyph.style)) {
            tally++;
        }
        tally->style = change->glyph.style;
        tally->switches +=
            (tally->last == NULL || tally->last + 1 != change) && is_far_after(change, tally->last);
        tally->last = change;
        busiest = tally->switches > busiest->switches ? tally : busiest;
    }
    return *busiest;
}

size_t changes_take_batch(Change *changes, size_t count) {
    const StyleTally busiest = busiest_style(changes, count);
    if (busiest.switches < LEAST_SWITCHES) {
        return count;
    }
    Change *others = g_new(Change, count);
    size_t taken = 0;
    size_t left = 0;
    for (size_t index = 0; index < count; index++) {
        if (style_equals(changes[index].glyph.style, busiest.style)) {
            changes[taken++] = changes[index];
        } else {
            others[left++] = changes[index];
        }
    }
    memcpy(changes + taken, others, left * sizeof(Change));
    g_free(others);
    return taken;
}
