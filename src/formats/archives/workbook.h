/* A zip file that is a workbook: .xlsx or .ods. */
#ifndef FORMATS_ARCHIVES_WORKBOOK_H
#define FORMATS_ARCHIVES_WORKBOOK_H

#include "archives/packed.h"

/* Gives each sheet in turn as CSV. Any other zip file is refused, by its kind where that is known.
 */
extern const ArchiveKind workbook_archive;

#endif
