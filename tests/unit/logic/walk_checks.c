/* Follows a walk as a reader would, with only the candidates and the frames to go by. */
#include "walk_checks.h"

#include "testing.h"

static void check_links(const Hint *hint, const Rules *rules, const Frame *frame) {
    for (uint32_t at = 0; at < frame->links.count; at++) {
        const Link link = hint->walk.links[frame->links.first + at];
        const bool is_joined = link.from.cell == link.to.cell ||
                               (rules_are_peers(rules, link.from.cell, link.to.cell) &&
                                (link.is_strong || link.from.digit == link.to.digit));
        if (!is_joined || !digit_set_has(hint->candidates[link.from.cell], link.from.digit) ||
            !digit_set_has(hint->candidates[link.to.cell], link.to.digit)) {
            fail_msg("no such link in \"%s\" of %s", frame->text, hint->explanation);
        }
    }
}

/* The cell's candidates that the frame has not marked, as false or as part of its claim. */
static DigitSet unmarked(const Hint *hint, const Frame *frame, CellIndex cell) {
    DigitSet digits = hint->candidates[cell];
    for (uint32_t at = 0; at < frame->marks.count; at++) {
        const Mark *mark = &hint->walk.marks.items[frame->marks.first + at];
        digits &= mark->cell == cell ? ~mark->digits : digits;
    }
    return digits;
}

static void check_true_claim(const Hint *hint, const Rules *rules, const Frame *frame, Mark claim) {
    DigitSet rivals = 0;
    if (strstr(frame->text, "one each") != NULL) {
        return; /* the rest of a set's house may have the digit too */
    }
    if (frame->house != NO_HOUSE) {
        const House *house = &rules->houses[frame->house];
        for (unsigned at = 0; at < house->cell_count; at++) {
            rivals |= unmarked(hint, frame, house->cells[at]) & claim.digits;
        }
    } else {
        rivals = unmarked(hint, frame, claim.cell);
    }
    if (rivals != 0) {
        fail_msg("\"%s\" does not follow in %s", frame->text, hint->explanation);
    }
}

static void check_frame(const Hint *hint, const Rules *rules, const Frame *frame) {
    const Walk *walk = &hint->walk;
    const Frame *before = walk_beneath(walk, frame);
    const Mark claim = walk->marks.items[frame->marks.first + frame->marks.count - 1];
    assert_int_equal(frame->number, before != NULL ? frame[-1].number + 1 : 1);
    assert_true(before == NULL || (before < frame && before->branch == frame->branch));
    assert_contains(hint->explanation, frame->text);
    /* A pattern within a chain names its cells, and is not just cited. */
    assert_true(rules->relation_count > 0 || strstr(frame->text, ", by ") == NULL);
    if (claim.role == ROLE_BASE && strstr(frame->text, "uppose") == NULL) {
        check_true_claim(hint, rules, frame, claim);
    }
}

void check_walk(const Hint *hint, const Rules *rules) {
    const Walk *walk = &hint->walk;
    assert_true(walk->branch_count > 0 ? walk->frame_count > 2 : walk->frame_count == 1);
    for (const Frame *frame = walk->frames; frame < walk->frames + walk->frame_count; frame++) {
        assert_true(strlen(frame->text) > 0);
        check_links(hint, rules, frame);
        if (frame->number > 0) {
            check_frame(hint, rules, frame);
        }
    }
}
