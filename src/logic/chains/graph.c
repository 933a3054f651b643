/* Builds the graph of a board's candidates. Each list of links starts within the cell and goes on
 * by box, row and column, which is the order in which the rating scale follows them. */
#include "graph.h"

#include "sudoku/base/memory.h"

#include <stdlib.h>

static void pool_reserve(Pool *pool, size_t more) {
    if (pool->count + more > pool->capacity) {
        pool->items =
            memory_reserve(pool->items, &pool->capacity, pool->count + more, sizeof(uint16_t));
    }
}

void pool_add(Pool *pool, unsigned item) {
    pool_reserve(pool, 1);
    pool->items[pool->count++] = (uint16_t)item;
}

static void number_candidates(Graph *graph, const Board *board) {
    graph->vertices = memory_reserve(graph->vertices, &graph->capacity,
                                     board->empty_count * board->size, sizeof(Vertex));
    graph->count = 0;
    for (CellIndex cell = 0; cell < board->cell_count; cell++) {
        for (DigitSet digits = board->candidates[cell]; digits != 0;) {
            const Digit digit = digit_set_pop(&digits);
            graph->numbers[cell][digit] = (uint16_t)graph->count;
            graph->vertices[graph->count++].candidate = (Candidate){cell, digit};
        }
    }
}

static void add_member(Graph *graph, unsigned group, uint16_t candidate) {
    pool_add(&graph->pool, candidate);
    graph->remainders[group].count++;
    graph->remainders[group].folded ^= candidate;
}

static void open_group(Graph *graph, unsigned group, uint16_t house) {
    graph->groups[group] = (Group){house, (uint32_t)graph->pool.count};
    graph->remainders[group] = (Remainder){0};
}

/* Groups are numbered by cell, then by full house and digit. `first_groups` is by house. */
static void make_groups(Graph *graph, const Board *board, uint16_t *first_groups) {
    const Geometry *geometry = board->geometry;
    graph->group_count = board->cell_count + geometry->full_count * board->size;
    graph->groups =
        memory_reserve(graph->groups, &graph->group_capacity, graph->group_count, sizeof(Group));
    graph->remainders = memory_reserve(graph->remainders, &graph->remainder_capacity,
                                       graph->group_count, sizeof(Remainder));
    unsigned group = 0;
    for (; group < board->cell_count; group++) {
        open_group(graph, group, NO_HOUSE);
        for (DigitSet digits = board->candidates[group]; digits != 0;) {
            add_member(graph, group, graph->numbers[group][digit_set_pop(&digits)]);
        }
    }
    for (unsigned at = 0; at < geometry->full_count; at++) {
        const uint16_t house = geometry->scan[at];
        first_groups[house] = (uint16_t)group;
        for (Digit digit = 1; digit <= board->size; digit++, group++) {
            open_group(graph, group, house);
            for (PlaceSet places = board_places(board, house, digit); places != 0;) {
                const CellIndex cell = board_cell(board, house, bits_pop(&places));
                add_member(graph, group, graph->numbers[cell][digit]);
            }
        }
    }
}

static Span list_weak_links(Graph *graph, const Board *board, Candidate candidate) {
    const IndexList peers = cell_table_row(&board->geometry->peers, candidate.cell);
    pool_reserve(&graph->pool, peers.count + board->size);
    uint16_t *items = graph->pool.items;
    uint32_t end = (uint32_t)graph->pool.count;
    Span span = {.start = end};
    for (DigitSet others = board->candidates[candidate.cell] & ~digit_set_of(candidate.digit);
         others != 0;) {
        items[end++] = graph->numbers[candidate.cell][digit_set_pop(&others)];
    }
    span.middle = end;
    for (unsigned at = 0; at < peers.count; at++) {
        items[end] = graph->numbers[peers.items[at]][candidate.digit];
        end += digit_set_has(board->candidates[peers.items[at]], candidate.digit);
    }
    graph->pool.count = span.end = end;
    return span;
}

static Span list_groups(Graph *graph, const Board *board, Candidate candidate,
                        const uint16_t *first_groups) {
    const IndexList houses = cell_table_row(&board->geometry->full_houses, candidate.cell);
    const uint32_t start = (uint32_t)graph->pool.count;
    pool_add(&graph->pool, candidate.cell);
    for (unsigned at = 0; at < houses.count; at++) {
        pool_add(&graph->pool, first_groups[houses.items[at]] + candidate.digit - 1U);
    }
    return (Span){start, start + 1, (uint32_t)graph->pool.count};
}

static Span list_strong_links(Graph *graph, unsigned candidate) {
    const Span groups = graph->vertices[candidate].groups;
    Span span = {.start = (uint32_t)graph->pool.count};
    for (uint32_t at = groups.start; at < groups.end; at++) {
        const unsigned group = graph->pool.items[at];
        if (graph->remainders[group].count == 2) {
            pool_add(&graph->pool, graph->remainders[group].folded ^ candidate);
            pool_add(&graph->pool, group);
        }
        span.end = (uint32_t)graph->pool.count;
        span.middle = at == groups.start ? span.end : span.middle;
    }
    return span;
}

void graph_build(Graph *graph, const Board *board) {
    uint16_t *first_groups = g_new0(uint16_t, board->rules->house_count);
    graph->pool.count = 0;
    pool_reserve(&graph->pool, 1); /* so that even an empty list has an address */
    number_candidates(graph, board);
    make_groups(graph, board, first_groups);
    for (unsigned index = 0; index < graph->count; index++) {
        Vertex *vertex = &graph->vertices[index];
        vertex->weak = list_weak_links(graph, board, vertex->candidate);
        vertex->groups = list_groups(graph, board, vertex->candidate, first_groups);
        vertex->strong = list_strong_links(graph, index);
    }
    g_free(first_groups);
}

void graph_free(Graph *graph) {
    free(graph->vertices);
    free(graph->groups);
    free(graph->remainders);
    free(graph->pool.items);
}
