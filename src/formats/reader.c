#include "scanner.h"

#include "games/nudoku.h"
#include "sudoku/base/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *bytes;
    size_t length;
} MemorySource;

struct Reader {
    MemorySource memory;
    Input input;
    Findings findings;
    Scanner *scanner;
    bool has_begun;
    bool has_ended;
    Place place;
    const Format *format;
};

static bool read_memory(void *context, char *bytes, size_t capacity, size_t *length, Error *error) {
    (void)error;
    MemorySource *memory = context;
    *length = memory->length < capacity ? memory->length : capacity;
    if (*length > 0) {
        memcpy(bytes, memory->bytes, *length);
        memory->bytes += *length;
        memory->length -= *length;
    }
    return true;
}

Reader *reader_open_stream(ByteSource source, void *context, const Format *from) {
    Reader *reader = memory_allocate(1, sizeof(Reader));
    reader->input = (Input){.source = source,
                            .context = context,
                            .buffer = g_string_new(NULL),
                            .repaired = g_string_new(NULL)};
    reader->findings.from = from;
    reader->scanner = scanner_create(&reader->findings);
    return reader;
}

Reader *reader_open_memory(const char *bytes, size_t length, const Format *from) {
    Reader *reader = reader_open_stream(read_memory, NULL, from);
    reader->memory = (MemorySource){bytes, length};
    reader->input.context = &reader->memory;
    return reader;
}

void reader_close(Reader *reader) {
    if (reader != NULL) {
        scanner_free(reader->scanner);
        findings_free(&reader->findings);
        input_free(&reader->input);
        free(reader);
    }
}

static void explain_absence(Reader *reader) {
    Findings *findings = &reader->findings;
    Error error;
    if (reader->input.line_count == 0) {
        error_set(&error, "no puzzle found: the input is empty");
    } else if (findings->from != NULL) {
        error_set(&error, "no puzzle found in the %s format", findings->from->name);
    } else {
        error_set(&error, "no puzzle found: expected a line of cells, a grid, JSON, XML or a link");
    }
    findings_excuse(findings, &error);
    findings_fail(findings, &findings->excuse);
}

/* `failure` is NULL at the true end of the input. */
static void end(Reader *reader, const Error *failure) {
    reader->has_ended = true;
    scanner_finish(reader->scanner, failure == NULL);
    if (failure != NULL) {
        findings_fail(&reader->findings, failure);
    } else if (reader->findings.total == 0) {
        explain_absence(reader);
    }
}

static void begin(Reader *reader) {
    Error error;
    reader->has_begun = true;
    if (!input_begin(&reader->input, &error)) {
        end(reader, &error);
    } else if (nudoku_read(&reader->findings, &reader->input)) {
        end(reader, NULL);
    }
}

static Puzzle puzzle_of_plain_line(Reader *reader, const char *symbols) {
    static const Cell cell_for[16] = {
        [1] = {1, .is_given = true}, [2] = {2, .is_given = true}, [3] = {3, .is_given = true},
        [4] = {4, .is_given = true}, [5] = {5, .is_given = true}, [6] = {6, .is_given = true},
        [7] = {7, .is_given = true}, [8] = {8, .is_given = true}, [9] = {9, .is_given = true},
    };
    Cell *cells = memory_resize(NULL, PLAIN_LINE_LENGTH, sizeof(Cell));
    for (unsigned cell = 0; cell < PLAIN_LINE_LENGTH; cell++) {
        memcpy(&cells[cell], &cell_for[symbols[cell] & 15], sizeof(Cell)); /* '.' is 14 */
    }
    const Rules *rules = findings_classic_rules(&reader->findings, (BoxShape){3, 3});
    return (Puzzle){.rules = rules_retain(rules), .cells = cells};
}

/* Reads until something is found. Returns its symbols if that is a plain line, which bypasses the
 * queue because collections of millions are made of them. */
static const char *advance(Reader *reader) {
    if (!reader->has_begun) {
        begin(reader);
    }
    Findings *findings = &reader->findings;
    while (findings->count == 0 && !reader->has_ended && !findings->has_failed) {
        RawLine line;
        Error error;
        const InputStatus status = input_next(&reader->input, &line, &error);
        if (status != INPUT_LINE) {
            end(reader, status == INPUT_FAILED ? &error : NULL);
        } else if (scanner_passes_plain_line(reader->scanner, &line)) {
            findings->total++;
            reader->place = (Place){line.number, 1};
            reader->format = format_at(FORMAT_LINE);
            return line.bytes;
        } else {
            input_repair(&reader->input, &line);
            scanner_feed(reader->scanner, &line);
        }
    }
    return NULL;
}

static ReadStatus take_finding(Reader *reader, Puzzle *puzzle, Error *error) {
    Finding finding;
    if (!findings_take(&reader->findings, &finding)) {
        return READ_END;
    }
    if (finding.status != READ_FAILED) {
        reader->place = finding.place;
        reader->format = format_at(finding.format);
    }
    if (finding.status == READ_PUZZLE) {
        *puzzle = finding.puzzle;
    } else if (error != NULL) {
        *error = *finding.error;
    }
    free(finding.error);
    return finding.status;
}

ReadStatus reader_next(Reader *reader, Puzzle *puzzle, Error *error) {
    const char *symbols = advance(reader);
    if (symbols == NULL) {
        return take_finding(reader, puzzle, error);
    }
    *puzzle = puzzle_of_plain_line(reader, symbols);
    return READ_PUZZLE;
}

uint64_t reader_skip(Reader *reader, uint64_t count) {
    const Findings *findings = &reader->findings;
    uint64_t skipped = 0;
    for (; skipped < count; skipped++) {
        if (advance(reader) != NULL) {
            continue;
        }
        if (findings->count == 0 || findings->queue[findings->first].status == READ_FAILED) {
            break;
        }
        Puzzle puzzle = {0};
        take_finding(reader, &puzzle, NULL);
        puzzle_free(&puzzle);
    }
    return skipped;
}

Place reader_place(const Reader *reader) {
    return reader->place;
}

const Format *reader_format(const Reader *reader) {
    return reader->format;
}

bool format_is_newer_native(const char *bytes, size_t length) {
    Reader *reader = reader_open_memory(bytes, length, format_native());
    reader_skip(reader, 1);
    const bool is_newer = reader->findings.is_newer_native;
    reader_close(reader);
    return is_newer;
}
