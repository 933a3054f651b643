/* Walks the links from an assumption, and goes back from a node to the nodes that it rests on. */
#include "trace.h"

#include "step_build.h"
#include "sudoku/base/memory.h"

#include <stdlib.h>
#include <string.h>

void trace_start(Trace *trace, const Graph *graph, Node start) {
    const size_t node_count = 2 * graph->count;
    /* One block holds all four arrays; the two that start as zeros come first. The trail has one
     * spare item, since `reach` writes there before it knows whether a node is new. */
    if (trace->capacity < 4 * node_count + 1) {
        trace->depths =
            memory_reserve(trace->depths, &trace->capacity, 4 * node_count + 1, sizeof(uint16_t));
    }
    memset(trace->depths, 0, 2 * node_count * sizeof(uint16_t));
    trace->sizes = trace->depths + node_count;
    trace->causes = trace->sizes + node_count;
    trace->trail = trace->causes + node_count;
    trace->start = start;
    trace->clash = NO_NODE;
    trace->count = 0;
    trace->pattern_count = 0;
    trace->pattern_parents.count = 0;
    trace->inner_chains.count = 0;
    trace_add(trace, start, 0, 1);
}

void trace_free(Trace *trace) {
    free(trace->depths);
    free(trace->patterns);
    free(trace->pattern_parents.items);
    free(trace->inner_chains.items);
}

void trace_add_pattern(Trace *trace, TracedPattern pattern) {
    trace->patterns = memory_reserve(trace->patterns, &trace->pattern_capacity,
                                     trace->pattern_count + 1, sizeof(TracedPattern));
    trace->patterns[trace->pattern_count++] = pattern;
}

/* Adds a node without branching on whether it is new, which is unpredictable. */
static inline unsigned reach(Trace *trace, unsigned count, Node node, unsigned cause,
                             unsigned depth) {
    const bool is_new = !trace_has(trace, node);
    trace->trail[count] = node;
    trace->depths[node] = is_new ? (uint16_t)depth : trace->depths[node];
    trace->causes[node] = is_new ? (uint16_t)cause : trace->causes[node];
    return count + is_new;
}

/* Adds the nodes one link beyond those from `first` on, which are all true or all false. */
static void walk_layer(Trace *trace, const Graph *graph, Links links, unsigned first) {
    const unsigned end = trace->count;
    const unsigned depth = trace->depths[trace->trail[first]] + 1U;
    const bool is_true = node_is_true(trace->trail[first]);
    unsigned count = end;
    for (unsigned next = first; next < end && is_true; next++) {
        const unsigned candidate = node_candidate(trace->trail[next]);
        const IndexList weak = graph_weak_links(graph, candidate, links);
        for (unsigned at = 0; at < weak.count; at++) {
            count = reach(trace, count, node_of(weak.items[at], false), candidate, depth);
        }
    }
    for (unsigned next = first; next < end && !is_true; next++) {
        const Vertex *vertex = &graph->vertices[node_candidate(trace->trail[next])];
        const IndexList strong = graph_links(graph, &vertex->strong, links);
        for (unsigned at = 0; at < strong.count; at += 2) {
            count =
                reach(trace, count, node_of(strong.items[at], true), strong.items[at + 1], depth);
        }
    }
    trace->count = count;
}

bool trace_walk(Trace *trace, const Graph *graph, Node start, Links links, unsigned depth) {
    trace_start(trace, graph, start);
    unsigned first = 0;
    for (unsigned reached = 1; reached < depth && first < trace->count; reached++) {
        const unsigned end = trace->count;
        walk_layer(trace, graph, links, first);
        first = end;
    }
    return first == trace->count;
}

Node trace_parent(const Trace *trace, const Graph *graph, Node node) {
    const unsigned cause = trace->causes[node];
    return node_is_true(node)
               ? node_of(graph->remainders[cause].folded ^ node_candidate(node), false)
               : node_of(cause, true);
}

/* A new stamp unmarks every node without a pass over them. */
static void renew_stamp(Ancestry *ancestry, size_t node_count) {
    if (ancestry->capacity < node_count || ancestry->stamp == UINT32_MAX) {
        ancestry->stamps = memory_resize(ancestry->stamps, node_count, sizeof(uint32_t));
        ancestry->nodes = memory_resize(ancestry->nodes, node_count, sizeof(Node));
        memset(ancestry->stamps, 0, node_count * sizeof(uint32_t));
        ancestry->capacity = node_count;
        ancestry->stamp = 0;
    }
    ancestry->stamp++;
}

static unsigned note(Ancestry *ancestry, unsigned count, Node node) {
    if (ancestry->stamps[node] == ancestry->stamp) {
        return count;
    }
    ancestry->stamps[node] = ancestry->stamp;
    ancestry->nodes[count] = node;
    return count + 1;
}

static unsigned note_parents(const Trace *trace, const Graph *graph, Node node, Ancestry *ancestry,
                             unsigned count) {
    const unsigned cause = trace->causes[node];
    if (node_is_true(node)) {
        const IndexList members = graph_members(graph, cause);
        for (unsigned at = 0; at < members.count; at++) {
            if (members.items[at] != node_candidate(node)) {
                count = note(ancestry, count, node_of(members.items[at], false));
            }
        }
    } else if ((cause & CAUSE_PATTERN) != 0) {
        const TracedPattern *pattern = &trace->patterns[cause - CAUSE_PATTERN];
        for (uint32_t at = 0; at < pattern->parent_count; at++) {
            count = note(ancestry, count, trace->pattern_parents.items[pattern->first_parent + at]);
        }
    } else {
        count = note(ancestry, count, node_of(cause, true));
    }
    return count;
}

/* Adds to the nodes that have the current stamp, and returns how many it added. */
static unsigned gather_more(const Trace *trace, const Graph *graph, Node node, Ancestry *ancestry) {
    unsigned count = note(ancestry, 0, node);
    for (unsigned next = 0; next < count; next++) {
        if (ancestry->nodes[next] != trace->start) {
            count = note_parents(trace, graph, ancestry->nodes[next], ancestry, count);
        }
    }
    return count;
}

unsigned trace_gather(const Trace *trace, const Graph *graph, Node node, Ancestry *ancestry) {
    renew_stamp(ancestry, 2 * graph->count);
    return gather_more(trace, graph, node, ancestry);
}

void ancestry_free(Ancestry *ancestry) {
    free(ancestry->stamps);
    free(ancestry->nodes);
}

static Inference inference_of(const Trace *trace, const Graph *graph, Node node) {
    Inference inference = {.candidate = graph->vertices[node_candidate(node)].candidate,
                           .is_true = node_is_true(node),
                           .house = NO_HOUSE};
    const unsigned cause = trace->causes[node];
    const TracedPattern *pattern = trace_pattern_of(trace, node);
    if (node == trace->start) {
        inference.reason = REASON_ASSUMED;
    } else if (inference.is_true) {
        inference.house = graph->groups[cause].house;
        inference.reason = inference.house == NO_HOUSE ? REASON_LAST_DIGIT : REASON_LAST_PLACE;
    } else if (pattern != NULL) {
        inference.reason = pattern->complexity > 0 ? REASON_INNER_CHAIN : REASON_PATTERN;
        inference.technique = pattern->technique;
        inference.house = pattern->house;
        inference.digits = pattern->digits;
    } else {
        inference.reason = REASON_SEES;
        inference.cause = graph->vertices[cause].candidate;
    }
    return inference;
}

static void explain_inner_chain(const Trace *trace, const TracedPattern *pattern, Step *step) {
    for (uint32_t at = 0; at < pattern->statement_count; at++) {
        Inference inference = trace->inner_chains.items[pattern->first_statement + at];
        inference.depth++;
        step_add_inference(step, inference);
    }
}

void trace_explain(const Trace *trace, const Graph *graph, Node node, Node also, Ancestry *ancestry,
                   Step *step) {
    trace_gather(trace, graph, node, ancestry);
    if (also != NO_NODE) {
        gather_more(trace, graph, also, ancestry);
    }
    const TracedPattern *told = NULL; /* a pattern's nodes are together in the trail */
    for (unsigned at = 0; at <= trace->count; at++) {
        const Node next = at < trace->count ? trace->trail[at] : trace->clash;
        if (next == NO_NODE || ancestry->stamps[next] != ancestry->stamp) {
            continue;
        }
        const TracedPattern *pattern = trace_pattern_of(trace, next);
        if (pattern != NULL && pattern != told) {
            explain_inner_chain(trace, pattern, step);
            told = pattern;
        }
        step_add_inference(step, inference_of(trace, graph, next));
    }
}
