/* Reads the tables of an OpenDocument file, a row at a time. */
#include "archives/ods.h"

#include "text/scan.h"

typedef struct {
    uint64_t column;
    uint32_t count;
    char *text;
} CellRun;

struct Ods {
    SheetText *sheet;
    uint64_t row, column;
    uint32_t row_count, cell_count; /* how often the open ones repeat */
    GArray *runs;                   /* of the open row: CellRuns that are not empty */
    GString *text;                  /* of the open cell */
    bool takes_text;                /* a cell is open, and has no number */
    bool is_in_comment;
};

static void clear_run(void *run) {
    g_free(((CellRun *)run)->text);
}

Ods *ods_create(SheetText *sheet) {
    Ods *ods = g_new0(Ods, 1);
    *ods = (Ods){sheet, .runs = g_array_new(FALSE, FALSE, sizeof(CellRun)),
                 .text = g_string_new(NULL)};
    g_array_set_clear_func(ods->runs, clear_run);
    return ods;
}

void ods_free(Ods *ods) {
    g_array_unref(ods->runs);
    text_free(ods->text);
    g_free(ods);
}

static uint32_t count_of(const PartEvent *event, const char *name) {
    const char *text = part_attribute(event, name);
    uint32_t count = 0;
    scan_number(&text, UINT32_MAX, &count);
    return MAX(count, 1);
}

/* A number's text is only how it is shown, which may hide or round it. */
static void start_cell(Ods *ods, const PartEvent *event) {
    ods->cell_count = count_of(event, "number-columns-repeated");
    g_string_assign(ods->text, part_attribute(event, "value"));
    ods->takes_text = ods->text->len == 0;
    const char *style = part_attribute(event, "style-name");
    const bool has_format = ods->takes_text && *style != '\0' && strcmp(style, "Default") != 0;
    for (uint32_t at = 0; has_format && at < MIN(ods->cell_count, SHEET_FORMAT_REACH); at++) {
        sheet_text_note_format(ods->sheet, ods->row, ods->column + at);
    }
}

static void end_cell(Ods *ods) {
    if (*g_strstrip(ods->text->str) != '\0' && ods->runs->len <= SHEET_MOST_CELLS) {
        const CellRun run = {ods->column, ods->cell_count, g_strdup(ods->text->str)};
        g_array_append_val(ods->runs, run);
    }
    g_string_truncate(ods->text, 0);
    ods->column += ods->cell_count;
    ods->takes_text = false;
}

static bool put_row(Ods *ods, uint64_t row, Error *error) {
    bool is_put = true;
    for (unsigned index = 0; index < ods->runs->len; index++) {
        const CellRun *run = &g_array_index(ods->runs, CellRun, index);
        for (uint32_t at = 0; is_put && at < run->count; at++) {
            is_put = sheet_text_put(ods->sheet, row, run->column + at, run->text, error);
        }
    }
    return is_put;
}

static bool end_row(Ods *ods, Error *error) {
    bool is_put = true;
    for (uint32_t at = 0; is_put && ods->runs->len > 0 && at < ods->row_count; at++) {
        is_put = put_row(ods, ods->row + at, error);
    }
    g_array_set_size(ods->runs, 0);
    ods->row += ods->row_count;
    return is_put;
}

static void take_within_cell(Ods *ods, const PartEvent *event) {
    if (event->name != NULL && strcmp(event->name, "annotation") == 0) {
        ods->is_in_comment = event->attributes != NULL;
    } else if (ods->is_in_comment || !ods->takes_text) {
        return;
    } else if (event->name == NULL) {
        g_string_append_len(ods->text, event->text, (gssize)event->length);
    } else if (part_ends(event, "p") || part_ends(event, "s") || part_ends(event, "line-break") ||
               part_ends(event, "tab")) {
        g_string_append_c(ods->text, ' ');
    }
}

bool ods_take_content(void *state, const PartEvent *event, Error *error) {
    Ods *ods = state;
    if (part_starts(event, "table-cell") || part_starts(event, "covered-table-cell")) {
        start_cell(ods, event);
    } else if (part_ends(event, "table-cell") || part_ends(event, "covered-table-cell")) {
        end_cell(ods);
    } else if (part_starts(event, "table-row")) {
        ods->row_count = count_of(event, "number-rows-repeated");
        ods->column = 0;
    } else if (part_ends(event, "table-row")) {
        return end_row(ods, error);
    } else if (part_ends(event, "table")) {
        ods->row = 0;
        return sheet_text_finish(ods->sheet, error);
    } else {
        take_within_cell(ods, event);
    }
    return true;
}
