/* The sorted entries of a folder. */
#ifndef SUDOKU_BASE_FOLDER_H
#define SUDOKU_BASE_FOLDER_H

#include "sudoku/base/error.h"

typedef struct {
    char *name;
    bool is_folder;
} FolderEntry;

typedef struct {
    FolderEntry *entries;
    size_t count;
} FolderListing;

/* Folders first, then by name, without "." and "..". */
bool folder_list(const char *path, FolderListing *listing, Error *error);
/* Leaves the listing empty. */
void folder_listing_free(FolderListing *listing);

#endif
