#include "scanner.h"

#include "ascii.h"
#include "games/solo.h"
#include "grid/grids.h"
#include "links/links.h"
#include "sudoku/base/memory.h"
#include "text/heading.h"
#include "text/hodoku.h"
#include "text/runs.h"
#include "xml/xml.h"
#include "json/block.h"
#include "json/start.h"

#include <stdlib.h>
#include <string.h>

struct Scanner {
    Findings *findings;
    Line line;
    SheetHeader header;
    Grids *grids;
    JsonBlock json;
    Xml *xml; /* NULL outside a document */
    SoloSave solo;
    bool is_in_cut_line;
    /* Since the last finding. */
    uint64_t gap_total, gap_bytes, gap_lines;
};

Scanner *scanner_create(Findings *findings) {
    Scanner *scanner = memory_allocate(1, sizeof(Scanner));
    scanner->line.plain = g_string_new(NULL);
    scanner->json.text = g_string_new(NULL);
    scanner->findings = findings;
    scanner->grids = grids_create(findings);
    return scanner;
}

void scanner_free(Scanner *scanner) {
    line_free(&scanner->line);
    grids_free(scanner->grids);
    json_block_free(&scanner->json);
    xml_free(scanner->xml);
    puzzle_free(&scanner->solo.puzzle);
    free(scanner);
}

static bool is_in_document(const Scanner *scanner) {
    return json_block_is_open(&scanner->json) || scanner->xml != NULL;
}

/* A full grid takes the long way, since it may be the solution of the line before. */
bool scanner_passes_plain_line(Scanner *scanner, const RawLine *line) {
    Findings *findings = scanner->findings;
    if (line->length != PLAIN_LINE_LENGTH || is_in_document(scanner) || scanner->solo.is_open ||
        scanner->is_in_cut_line || !grids_are_idle(scanner->grids) ||
        !findings_allow(findings, READS_LINES) ||
        strspn(line->bytes, ".0123456789") != PLAIN_LINE_LENGTH ||
        strcspn(line->bytes, ".0") >= PLAIN_LINE_LENGTH) {
        return false;
    }
    memcpy(findings->last_givens, line->bytes, PLAIN_LINE_LENGTH);
    findings->last_cell_count = PLAIN_LINE_LENGTH;
    return true;
}

/* Reads the values that start on the line from `from` on, and returns whether there was one. */
static bool read_json(Scanner *scanner, const char *from) {
    const Line *line = &scanner->line;
    const char *text = line->plain->str;
    bool has_any = false;
    for (const char *start;
         !scanner->findings->has_failed && (start = json_find_start(text, from)) != NULL;) {
        const size_t offset = line_raw_offset(line, start);
        if (line->raw.bytes[offset] != *start) {
            break; /* a look-alike */
        }
        has_any = true;
        grids_finish(scanner->grids);
        const size_t end = json_block_feed(&scanner->json, scanner->findings, &line->raw, offset);
        for (from = start; line_raw_offset(line, from) < end;) {
            from++;
        }
    }
    return has_any;
}

static void feed_xml(Scanner *scanner, const RawLine *raw) {
    if (!xml_feed(scanner->xml, raw)) {
        xml_free(scanner->xml);
        scanner->xml = NULL;
    }
}

static bool read_document(Scanner *scanner) {
    const Line *line = &scanner->line;
    const char *text = line->plain->str + strspn(line->plain->str, " \t");
    if (!findings_allow(scanner->findings, READS_XML) || !xml_starts(text)) {
        return findings_allow(scanner->findings, READS_JSON) && read_json(scanner, text);
    }
    grids_finish(scanner->grids);
    RawLine rest = line->raw;
    rest.bytes += line_raw_offset(line, text);
    rest.length -= line_raw_offset(line, text);
    scanner->xml = xml_create(scanner->findings, rest.number);
    feed_xml(scanner, &rest);
    return true;
}

/* The formats with a notation of their own for a puzzle on one line. */
static bool read_notation(Scanner *scanner) {
    Findings *findings = scanner->findings;
    const Line *line = &scanner->line;
    if (findings_allow(findings, READS_LINKS) && links_are_in(line->plain->str)) {
        grids_finish(scanner->grids);
        return links_read(findings, line_place(line, line->plain->str), line->plain->str);
    }
    const char *id = findings_allow(findings, READS_SOLO) ? solo_find_id(line) : NULL;
    if (id != NULL) {
        grids_finish(scanner->grids);
        solo_read_id(findings, line_place(line, id), id);
        return true;
    }
    if (findings_allow(findings, READS_HODOKU) && hodoku_is_on(line)) {
        grids_finish(scanner->grids);
        hodoku_read(findings, line);
        return true;
    }
    return false;
}

static bool read_puzzles(Scanner *scanner) {
    Findings *findings = scanner->findings;
    const bool allows_grids = findings_allow(findings, READS_GRIDS);
    Runs runs;
    const bool has_runs = findings_allow(findings, READS_LINES) &&
                          runs_find(&runs, &scanner->header, &scanner->line, allows_grids);
    if (!(has_runs && runs.is_foremost) && (read_document(scanner) || read_notation(scanner))) {
        return true;
    }
    if (has_runs) {
        Captions heading = grids_finish_for_line(scanner->grids);
        runs_read(findings, &runs, &heading);
        captions_free(&heading);
    }
    return has_runs || (allows_grids && grids_add_line(scanner->grids, &scanner->line));
}

static void note_excuse(Scanner *scanner, bool is_comment) {
    const Line *line = &scanner->line;
    const Place place = line_place(line, line->plain->str);
    Error error;
    Runs runs;
    if (ascii_starts_with(line->plain->str, "version https://git-lfs")) {
        error_set_at(
            &error, place,
            "this is a Git LFS pointer, not the file itself; fetch that with 'git lfs pull'");
    } else if (ascii_starts_with(line->plain->str, "http") &&
               strstr(line->plain->str, "://") != NULL) {
        error_set_at(&error, place,
                     "this link does not hold the puzzle itself in a form that is known; "
                     "export the puzzle from its site as text or as an f-puzzles link");
    } else if (is_comment && scanner->findings->total == 0 &&
               runs_find(&runs, &scanner->header, line, true)) {
        error_set_at(&error, place, "no puzzle found outside comments");
    } else {
        return;
    }
    findings_excuse(scanner->findings, &error);
}

static void read_text(Scanner *scanner) {
    Findings *findings = scanner->findings;
    const Line *line = &scanner->line;
    if (findings_allow(findings, READS_SOLO) && (scanner->solo.is_open || solo_save_starts(line))) {
        grids_finish(scanner->grids);
        if (solo_save_add_line(&scanner->solo, findings, line)) {
            return;
        }
    }
    const bool is_comment = heading_is_comment(line->plain->str);
    if (!is_comment && read_puzzles(scanner)) {
        return;
    }
    note_excuse(scanner, is_comment);
    if (!is_comment) {
        sheet_read_header(&scanner->header, line);
    }
    grids_add_prose(scanner->grids, line);
}

static void check_gap(Scanner *scanner, const RawLine *raw) {
    if (scanner->gap_total != findings_progress(scanner->findings)) {
        scanner->gap_total = findings_progress(scanner->findings);
        scanner->gap_bytes = scanner->gap_lines = 0;
    }
    scanner->gap_bytes += raw->length;
    if (scanner->gap_bytes > READER_MAX_GAP_BYTES || ++scanner->gap_lines > READER_MAX_GAP_LINES) {
        Error error;
        error_set_at(&error, (Place){raw->number, 1},
                     "no puzzle found within the limit of %d lines or %d MB of text",
                     READER_MAX_GAP_LINES, READER_MAX_GAP_BYTES >> 20);
        scanner_finish(scanner, false);
        findings_fail(scanner->findings, &error);
    }
}

static void go_on_with_json(Scanner *scanner, const RawLine *raw) {
    const size_t end = json_block_feed(&scanner->json, scanner->findings, raw, 0);
    if (end < raw->length) {
        line_load(&scanner->line,
                  &(RawLine){raw->bytes + end, raw->length - end, raw->number, raw->is_cut});
        read_json(scanner, scanner->line.plain->str);
    }
}

void scanner_feed(Scanner *scanner, const RawLine *raw) {
    scanner->is_in_cut_line = raw->is_cut;
    if (scanner->xml != NULL) {
        feed_xml(scanner, raw);
        return;
    }
    if (json_block_is_open(&scanner->json) &&
        !json_block_gives_way(&scanner->json, scanner->findings, raw)) {
        go_on_with_json(scanner, raw);
        return;
    }
    line_load(&scanner->line, raw);
    if (!raw->is_cut) {
        read_text(scanner);
    } else if (!read_document(scanner) || !is_in_document(scanner)) {
        Error error;
        error_set_at(&error, (Place){raw->number, 1}, "this line is longer than the limit of %d MB",
                     READER_MAX_LINE_BYTES >> 20);
        scanner_finish(scanner, false);
        findings_fail(scanner->findings, &error);
    }
    check_gap(scanner, raw);
}

void scanner_finish(Scanner *scanner, bool is_true_end) {
    grids_finish(scanner->grids);
    solo_save_finish(&scanner->solo, scanner->findings);
    if (is_true_end) {
        json_block_finish(&scanner->json, scanner->findings);
    }
    if (is_true_end && scanner->xml != NULL) {
        xml_finish(scanner->xml);
    }
}
