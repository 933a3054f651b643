/* Holds the tables of a page in docs/ against rows made from the program's tables. */
#ifndef TESTS_MANUAL_PAGE_H
#define TESTS_MANUAL_PAGE_H

#include "testing.h"

typedef struct {
    const char *name;
    GString *text;
    GString *rows;   /* those expected in the next table, one a line */
    GString *faults; /* what to change, with the rows to paste */
} ManualPage;

ManualPage manual_open(const char *name);
/* `facts` are a row's first cells, "| a | b |", which must match. The page words the last cell as
 * it likes; `description` is only offered for it. */
void manual_expect_row(ManualPage *page, const char *facts, const char *description);
/* The first table after the heading must have the expected rows and no others. */
void manual_check_table(ManualPage *page, const char *heading);
/* Fails the test if there were faults. */
void manual_close(ManualPage *page);

#endif
