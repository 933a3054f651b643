/* Finds out what a file holds before it is overwritten, and updates one puzzle of a collection. */
#include "sudoku/store/save_destination.h"

#include "sudoku/store/collection.h"
#include "sudoku/store/file.h"

#include <string.h>
#include <sys/stat.h>

static bool is_written_as(const GString *bytes, const Format *format, const Puzzle *puzzle) {
    g_autoptr(GString) written = g_string_new(NULL);
    return format_can_write(format) && format_write(format, puzzle, 1, written, NULL) &&
           g_string_equal(written, bytes);
}

static void inspect_puzzles(Collection *collection, uint64_t index, const GString *bytes,
                            FileContent *content) {
    Puzzle puzzle = {0};
    Error error;
    if (collection_read(collection, 0, &puzzle, &error) == READ_PUZZLE) {
        content->kind = CONTENT_ONE;
        content->format = collection_format(collection);
        content->has_foreign_text =
            content->format != format_native() && !is_written_as(bytes, content->format, &puzzle);
    }
    puzzle_free(&puzzle);
    if (collection_read(collection, 1, &puzzle, &error) != READ_END) {
        content->kind = CONTENT_MANY;
        content->format = collection_format(collection);
    }
    puzzle_free(&puzzle);
    if (collection_read(collection, index, &puzzle, &error) == READ_PUZZLE) {
        content->fingerprint = puzzle_work_fingerprint(&puzzle);
    }
    puzzle_free(&puzzle);
}

FileContent save_destination_inspect(const char *path, uint64_t index) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0) {
        return (FileContent){.kind = CONTENT_NONE};
    }
    FileContent content = {.kind = CONTENT_OTHER};
    g_autoptr(GString) bytes = g_string_new(NULL);
    file_load(path, READER_MAX_DOCUMENT_BYTES, bytes, NULL);
    Collection *collection = collection_open_file(path, NULL, NULL);
    if (format_is_newer_native(bytes->str, bytes->len)) {
        content.kind = CONTENT_NEWER;
    } else if (collection != NULL) {
        inspect_puzzles(collection, index, bytes, &content);
    }
    if (content.kind == CONTENT_OTHER && strstr(bytes->str, "\"sudoku-tui\"") != NULL) {
        content.kind = CONTENT_DAMAGED;
    }
    collection_close(collection);
    return content;
}

bool save_destination_splice(const char *path, const Puzzle *puzzle, uint64_t *index, GString *out,
                             Error *error) {
    Collection *collection = collection_open_file(path, NULL, error);
    Writer writer = {.format = format_native()};
    bool is_whole = collection != NULL;
    while (is_whole) {
        Puzzle stored = {0};
        const ReadStatus status = collection_read(collection, writer.count, &stored, error);
        if (status == READ_END) {
            break;
        }
        is_whole = status == READ_PUZZLE &&
                   (collection_format(collection) == format_native() ||
                    error_set(error, "it also holds puzzles in another format")) &&
                   writer_add(&writer, writer.count == *index ? puzzle : &stored, out, error);
        puzzle_free(&stored);
    }
    collection_close(collection);
    if (is_whole && *index >= writer.count) {
        *index = writer.count;
        is_whole = writer_add(&writer, puzzle, out, error);
    }
    writer_finish(&writer, out);
    return is_whole;
}
