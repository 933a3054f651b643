/* OpenDocument's .ods: one part with all the sheets, in which runs of equal cells and rows are
 * counted. */
#ifndef FORMATS_ARCHIVES_ODS_H
#define FORMATS_ARCHIVES_ODS_H

#include "archives/package.h"
#include "archives/sheet_text.h"

#define ODS_CONTENT_PART "content.xml"

typedef struct Ods Ods;

/* The caller frees it with ods_free. */
Ods *ods_create(SheetText *sheet);
void ods_free(Ods *ods);
/* Puts the cells of that part into `sheet`. Its state is the Ods. */
TakePartEvent ods_take_content;

#endif
