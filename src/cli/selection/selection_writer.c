/* Holds chosen puzzles until their order and their format are known, and then writes them. */
#include "selection/selection_writer.h"

#include "selection/chosen.h"
#include "sudoku/base/clock.h"

#include <inttypes.h>

enum {
    /* Plain puzzles wait in case a later one needs the sudoku format: at most so many, and behind a
     * pausing pipe at most so long. */
    MOST_UNSETTLED = 20000,
    PATIENCE_MS = 1000,
    PAUSE_US = 2000,
    FLUSH_BYTES = 1 << 16,
};

static bool sorts(const SelectionWriter *writer) {
    return writer->order != SORT_NUMBER || writer->is_reversed;
}

void selection_writer_start(SelectionWriter *writer) {
    const bool has_titles = writer->title != NULL && writer->title[0] != '\0';
    writer->conversion.writer.format =
        writer->format == NULL && has_titles ? format_native() : writer->format;
    writer->conversion.wanted = has_titles ? PART_TITLE : 0;
    writer->held = g_array_new(FALSE, FALSE, sizeof(Chosen));
    g_array_set_clear_func(writer->held, chosen_free);
}

bool selection_writer_needs_ratings(const SelectionWriter *writer) {
    const char *title = writer->title != NULL ? writer->title : "";
    return writer->order == SORT_RATING || strstr(title, "{level}") != NULL ||
           strstr(title, "{rating}") != NULL;
}

/* The old title comes last, so that braces in it stay as they are. */
static GString *make_title(const SelectionWriter *writer, const Chosen *chosen, const char *old) {
    const bool is_rated = chosen->tenths != NO_RATING;
    g_autofree char *number = g_strdup_printf("%" PRIu64, writer->count + 1);
    g_autofree char *rating = g_strdup_printf("%u.%u", chosen->tenths / 10U, chosen->tenths % 10U);
    GString *title = g_string_new(writer->title);
    g_string_replace(title, "{n}", number, 0);
    g_string_replace(title, "{level}", is_rated ? level_names[level_of(chosen->tenths)] : "unrated",
                     0);
    g_string_replace(title, "{rating}", is_rated ? rating : "unrated", 0);
    g_string_replace(title, "{title}", old, 0);
    return title;
}

static void retitle(const SelectionWriter *writer, const Chosen *chosen, Puzzle *puzzle) {
    g_autoptr(GString) title =
        make_title(writer, chosen, captions_get(&puzzle->captions, CAPTION_TITLE));
    listing_retitle(puzzle, title->str);
}

static void report(const Chosen *chosen, Error *error) {
    error->place = (Place){.line = chosen->line};
    output_report(chosen->source, error);
}

/* Lines have gone out, and a puzzle follows that they cannot hold. */
static void change_to_native(SelectionWriter *writer, const Chosen *chosen) {
    Error warning;
    error_set(&warning, "warning: this puzzle needs the sudoku format, so that follows the lines "
                        "already written; --to sudoku writes them all in it");
    report(chosen, &warning);
    writer->conversion.writer = (Writer){.format = format_native()};
}

static bool fits_line(const Puzzle *puzzle) {
    return format_losses(format_named("line"), puzzle) == 0 && puzzle->unread == NULL;
}

static void write_chosen(SelectionWriter *writer, Chosen *chosen) {
    g_auto(Puzzle) puzzle = chosen_take_puzzle(chosen);
    if (writer->title != NULL) {
        retitle(writer, chosen, &puzzle);
    }
    if (writer->format == NULL && writer->conversion.writer.format != format_native() &&
        !fits_line(&puzzle)) {
        change_to_native(writer, chosen);
    }
    Error error = {0};
    const BatchItem item = {.puzzle = &puzzle,
                            .source = chosen->source,
                            .place.line = chosen->line,
                            .wants_json = writer->wants_json,
                            .out = writer->output->buffer,
                            .error = &error,
                            .is_partly_understood = &chosen->is_partly_understood};
    const ExitStatus status = conversion_add(&writer->conversion, &item);
    if (status == STATUS_OK && writer->wants_json) {
        batch_add_common_fields(&item);
    }
    if (error.message[0] != '\0') {
        report(chosen, &error);
    }
    writer->count += status == STATUS_OK;
    writer->status = MAX(writer->status, status);
}

static bool all_fit_line(const SelectionWriter *writer) {
    bool fit = true;
    for (unsigned at = 0; fit && at < writer->held->len && at < writer->most; at++) {
        Chosen *chosen = &g_array_index(writer->held, Chosen, at);
        g_auto(Puzzle) puzzle =
            chosen->whole != NULL ? puzzle_copy(chosen->whole) : chosen_take_puzzle(chosen);
        if (writer->title != NULL) {
            retitle(writer, chosen, &puzzle);
        }
        fit = fits_line(&puzzle);
    }
    return fit;
}

static void write_held(SelectionWriter *writer) {
    Output *output = writer->output;
    if (writer->conversion.writer.format == NULL) {
        writer->conversion.writer.format =
            all_fit_line(writer) ? format_named("line") : format_native();
    }
    for (unsigned at = 0; at < writer->held->len && writer->count < writer->most &&
                          (output->buffer->len < FLUSH_BYTES || output_flush(output));
         at++) {
        write_chosen(writer, &g_array_index(writer->held, Chosen, at));
    }
    g_array_set_size(writer->held, 0);
}

void selection_writer_add(SelectionWriter *writer, const BatchItem *item, const Rating *rating) {
    const Chosen chosen = chosen_make(item, writer->order, rating);
    const bool is_settled = writer->conversion.writer.format != NULL;
    if (!is_settled && writer->held->len == 0) {
        writer->held_since_ms = clock_steady_ms();
    }
    g_array_append_val(writer->held, chosen);
    if (!sorts(writer) &&
        (is_settled || chosen.whole != NULL || writer->held->len == MOST_UNSETTLED)) {
        write_held(writer);
    }
}

bool selection_writer_is_full(const SelectionWriter *writer) {
    return writer->conversion.is_overfull ||
           (!sorts(writer) && writer->count + writer->held->len >= writer->most);
}

bool selection_writer_use_pause(SelectionWriter *writer) {
    if (sorts(writer) || writer->held->len == 0 || writer->output->is_file) {
        return false;
    }
    if (clock_steady_ms() - writer->held_since_ms < PATIENCE_MS) {
        g_usleep(PAUSE_US);
        return true;
    }
    write_held(writer);
    return false;
}

void selection_writer_finish(SelectionWriter *writer) {
    sort_by_keys(writer->held, writer->is_reversed);
    write_held(writer);
    g_clear_pointer(&writer->held, g_array_unref);
}
