/* Excel's .xlsx: a part that lists the sheets, one with the texts that cells share, and one for
 * each sheet. */
#ifndef FORMATS_ARCHIVES_XLSX_H
#define FORMATS_ARCHIVES_XLSX_H

#include "archives/package.h"
#include "archives/sheet_text.h"

#define XLSX_WORKBOOK_PART "xl/workbook.xml"

typedef struct Xlsx Xlsx;

/* Appends the names of the sheets' parts to `parts`, in order. The caller frees the result with
 * xlsx_free. NULL comes with the error. */
Xlsx *xlsx_open(Package *package, SheetText *sheet, GPtrArray *parts, Error *error);
void xlsx_free(Xlsx *xlsx);
/* Puts the cells of a sheet's part into `sheet`. Its state is the Xlsx. */
TakePartEvent xlsx_take_sheet;

#endif
