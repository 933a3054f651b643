/* Finds out what a file holds before it is overwritten, and updates puzzles of a collection. */
#include "sudoku/store/save_destination.h"

#include "sudoku/store/collection.h"
#include "sudoku/store/file.h"

#include <string.h>
#include <sys/stat.h>

/* So much of a collection is gathered before it is written. */
enum {
    WRITE_BYTES = 1 << 16
};

static bool is_written_as(const GString *bytes, const Format *format, const Puzzle *puzzle) {
    g_autoptr(GString) written = g_string_new(NULL);
    return format_can_write(format) && format_write(format, puzzle, 1, written, NULL) &&
           g_string_equal(written, bytes);
}

/* `puzzle` is NULL if the file has none that reads. */
static FileContent inspect_whole(const char *path, const Format *format, const Puzzle *puzzle) {
    if (puzzle != NULL && format == format_native()) {
        return (FileContent){CONTENT_ONE, format, .fingerprint = puzzle_work_fingerprint(puzzle)};
    }
    g_autoptr(GString) bytes = g_string_new(NULL);
    file_load(path, READER_MAX_DOCUMENT_BYTES, bytes, NULL);
    if (format_is_newer_native(bytes->str, bytes->len)) {
        return (FileContent){.kind = CONTENT_NEWER};
    }
    if (puzzle != NULL) {
        return (FileContent){CONTENT_ONE, format, puzzle_work_fingerprint(puzzle),
                             .has_foreign_text = !is_written_as(bytes, format, puzzle)};
    }
    const bool is_ours = strstr(bytes->str, "\"sudoku-tui\"") != NULL;
    return (FileContent){.kind = is_ours ? CONTENT_DAMAGED : CONTENT_OTHER};
}

FileContent save_destination_inspect(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0) {
        return (FileContent){.kind = CONTENT_NONE};
    }
    Collection *collection = collection_open_file(path, NULL, NULL);
    if (collection == NULL) {
        return (FileContent){.kind = CONTENT_OTHER};
    }
    Puzzle first = {0};
    Puzzle second = {0};
    const bool has_first = collection_read(collection, 0, &first, NULL) == READ_PUZZLE;
    const bool has_second = collection_read(collection, 1, &second, NULL) != READ_END;
    const Format *format = collection_format(collection);
    FileContent content = has_second ? (FileContent){.kind = CONTENT_MANY, .format = format}
                                     : inspect_whole(path, format, has_first ? &first : NULL);
    content.is_packed = collection_is_packed(collection);
    puzzle_free(&first);
    puzzle_free(&second);
    collection_close(collection);
    return content;
}

/* A collection on its way from the old file to the new. */
typedef struct {
    Collection *old;
    FileSave save;
    Writer writer;
    GString *pending;
    Splice *splices;
    size_t count;
    Error *error;
} Rewrite;

static bool write_pending(Rewrite *rewrite) {
    GString *pending = rewrite->pending;
    const bool is_written = file_write_all(rewrite->save.descriptor, pending->str, pending->len) ||
                            error_from_errno(rewrite->error);
    g_string_truncate(pending, 0);
    return is_written;
}

static bool add(Rewrite *rewrite, const Puzzle *puzzle) {
    return writer_add(&rewrite->writer, puzzle, rewrite->pending, rewrite->error) &&
           (rewrite->pending->len < WRITE_BYTES || write_pending(rewrite));
}

/* What goes in the place of `stored`, which a splice may take. Finding the very work that was to be
 * put there is no clash. */
static const Puzzle *choose(Rewrite *rewrite, Puzzle *stored) {
    for (Splice *splice = rewrite->splices; splice < rewrite->splices + rewrite->count; splice++) {
        if (splice->index != rewrite->writer.count) {
            continue;
        }
        const uint64_t found = puzzle_work_fingerprint(stored);
        splice->is_placed =
            found == splice->expected || found == puzzle_work_fingerprint(splice->puzzle);
        if (!splice->is_placed && splice->replaces_other) {
            splice->is_placed = true;
            splice->other = *stored;
            *stored = (Puzzle){0};
        }
        if (splice->is_placed) {
            return splice->puzzle;
        }
    }
    return stored;
}

static bool copy_puzzles(Rewrite *rewrite, const atomic_bool *cancel) {
    Error *error = rewrite->error;
    while (!atomic_load(cancel)) {
        Puzzle stored = {0};
        const ReadStatus status =
            collection_read(rewrite->old, rewrite->writer.count, &stored, error);
        if (status != READ_PUZZLE) {
            return status == READ_END;
        }
        const bool is_copied = (collection_format(rewrite->old) == format_native() ||
                                error_set(error, "it also holds puzzles in another format")) &&
                               add(rewrite, choose(rewrite, &stored));
        puzzle_free(&stored);
        if (!is_copied) {
            return false;
        }
    }
    return error_set(error, "saving was stopped");
}

static bool append_unplaced(Rewrite *rewrite) {
    bool is_written = true;
    for (Splice *splice = rewrite->splices; splice < rewrite->splices + rewrite->count; splice++) {
        if (is_written && !splice->is_placed && splice->appends) {
            splice->is_placed = true;
            splice->index = rewrite->writer.count;
            is_written = add(rewrite, splice->puzzle);
        }
    }
    return is_written;
}

static bool is_any_placed(const Splice *splices, size_t count) {
    bool is_any = false;
    for (size_t index = 0; index < count; index++) {
        is_any |= splices[index].is_placed;
    }
    return is_any;
}

static bool rewrite_file(Rewrite *rewrite, const char *path, const atomic_bool *cancel) {
    bool is_whole = copy_puzzles(rewrite, cancel) && append_unplaced(rewrite);
    writer_finish(&rewrite->writer, rewrite->pending);
    is_whole = is_whole && write_pending(rewrite) &&
               (collection_is_current(rewrite->old, path) ||
                error_set(rewrite->error, "another program changed it meanwhile; try again"));
    if (is_whole && is_any_placed(rewrite->splices, rewrite->count)) {
        return file_save_commit(&rewrite->save, rewrite->error);
    }
    file_save_cancel(&rewrite->save);
    return is_whole;
}

bool save_destination_splice(const char *path, Splice *splices, size_t count,
                             const atomic_bool *cancel, atomic_uint *percent, Error *error) {
    g_autoptr(GString) pending = g_string_new(NULL);
    Rewrite rewrite = {.old = collection_open_file(path, NULL, error),
                       .writer = {.format = format_native()},
                       .pending = pending,
                       .splices = splices,
                       .count = count,
                       .error = error};
    if (rewrite.old == NULL) {
        return false;
    }
    collection_report_to(rewrite.old, percent);
    const bool is_saved =
        file_save_begin(&rewrite.save, path, error) && rewrite_file(&rewrite, path, cancel);
    collection_close(rewrite.old);
    return is_saved;
}
