/* A gzip file, which streams in constant memory. */
#ifndef FORMATS_ARCHIVES_GZIP_H
#define FORMATS_ARCHIVES_GZIP_H

#include "archives/packed.h"

/* Gives what it holds. Several files joined end to end are one text, as for gunzip. */
extern const ArchiveKind gzip_archive;

#endif
