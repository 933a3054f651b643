/* Lists a folder. It uses readdir, which unlike GDir tells folders from files without a stat. */
#include "sudoku/base/folder.h"

#include "sudoku/base/memory.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

static int compare_entries(const void *left, const void *right) {
    const FolderEntry *a = left;
    const FolderEntry *b = right;
    if (a->is_folder != b->is_folder) {
        return a->is_folder ? -1 : 1;
    }
    const int order = g_ascii_strcasecmp(a->name, b->name);
    return order != 0 ? order : strcmp(a->name, b->name);
}

static bool entry_is_folder(const char *folder, const struct dirent *entry) {
    if (entry->d_type != DT_UNKNOWN && entry->d_type != DT_LNK) {
        return entry->d_type == DT_DIR;
    }
    g_autofree char *path = g_build_filename(folder, entry->d_name, NULL);
    return g_file_test(path, G_FILE_TEST_IS_DIR);
}

bool folder_list(const char *path, FolderListing *listing, Error *error) {
    *listing = (FolderListing){0};
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return error_from_errno(error);
    }
    size_t capacity = 0;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            listing->entries = memory_reserve(listing->entries, &capacity, listing->count + 1,
                                              sizeof(FolderEntry));
            listing->entries[listing->count++] =
                (FolderEntry){g_strdup(entry->d_name), entry_is_folder(path, entry)};
        }
    }
    closedir(folder);
    if (listing->count > 0) {
        qsort(listing->entries, listing->count, sizeof(FolderEntry), compare_entries);
    }
    return true;
}

void folder_listing_free(FolderListing *listing) {
    for (size_t index = 0; index < listing->count; index++) {
        free(listing->entries[index].name);
    }
    free(listing->entries);
    *listing = (FolderListing){0};
}
