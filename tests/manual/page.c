#include "page.h"

ManualPage manual_open(const char *name) {
    char *path = testing_path(TEST_SOURCE_FOLDER "/docs", name);
    const ManualPage page = {.name = name,
                             .text = testing_read_file(path),
                             .rows = g_string_new(NULL),
                             .faults = g_string_new(NULL)};
    free(path);
    return page;
}

void manual_expect_row(ManualPage *page, const char *facts, const char *description) {
    g_string_append_printf(page->rows, "%s %s |\n", facts, description);
}

static int line_length(const char *line) {
    return (int)strcspn(line, "\n");
}

static const char *next_line(const char *line) {
    line += line_length(line);
    return line + (*line == '\n');
}

/* The length of a row without its last cell. */
static size_t facts_length(const char *row) {
    size_t length = (size_t)line_length(row) - 1;
    while (length > 0 && row[length - 1] != '|') {
        length--;
    }
    return length;
}

static bool has_row(const char *rows, const char *wanted) {
    const size_t length = facts_length(wanted);
    for (; *rows == '|'; rows = next_line(rows)) {
        if (facts_length(rows) == length && strncmp(rows, wanted, length) == 0) {
            return true;
        }
    }
    return false;
}

/* The rows below the header; "" if the section or its table is missing. */
static const char *find_rows(const ManualPage *page, const char *heading) {
    g_autoptr(GString) wanted = g_string_new(NULL);
    g_string_append_printf(wanted, "# %s\n", heading);
    const char *line = strstr(page->text->str, wanted->str);
    if (line == NULL) {
        return "";
    }
    do {
        line = next_line(line);
    } while (strchr("|#", *line) == NULL);
    return *line == '|' ? next_line(next_line(line)) : "";
}

static void report_unmatched(ManualPage *page, const char *heading, const char *advice,
                             const char *rows, const char *others) {
    for (; *rows == '|'; rows = next_line(rows)) {
        if (!has_row(others, rows)) {
            g_string_append_printf(page->faults, "docs/%s, under \"%s\", %s:\n%.*s\n", page->name,
                                   heading, advice, line_length(rows), rows);
        }
    }
}

void manual_check_table(ManualPage *page, const char *heading) {
    const char *found = find_rows(page, heading);
    report_unmatched(page, heading, "remove", found, page->rows->str);
    report_unmatched(page, heading, "add", page->rows->str, found);
    g_string_truncate(page->rows, 0);
}

void manual_close(ManualPage *page) {
    const bool is_true = page->faults->len == 0;
    fputs(page->faults->str, stderr);
    text_free(page->text);
    text_free(page->rows);
    text_free(page->faults);
    if (!is_true) {
        fail_msg("docs/%s differs from the program", page->name);
    }
}
