/* Names, lists, locks, reads, writes and prunes the files in the folder of autosaves. */
#define _GNU_SOURCE /* for F_OFD_SETLK */

#include "sudoku/store/autosave_store.h"

#include "sudoku/base/clock.h"
#include "sudoku/base/folder.h"
#include "sudoku/base/memory.h"
#include "sudoku/base/path.h"
#include "sudoku/base/random.h"
#include "sudoku/formats/reader.h"
#include "sudoku/store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A claim locks the byte of the lock file whose offset is the id. Where it exists, the lock that
 * belongs to the open file is used, so that two stores exclude each other within a process too. */
#ifdef F_OFD_SETLK
#define SET_LOCK F_OFD_SETLK
#else
#define SET_LOCK F_SETLK
#endif

enum {
    ID_MASK = 0x7FFFFFFF,
    STALE_TEMPORARY_MS = 60 * 60 * 1000,
};

static const char extension[] = ".sudoku";
static const char *const state_names[] = {
    [WORK_UNFINISHED] = "unfinished", [WORK_UNTOUCHED] = "untouched", [WORK_SOLVED] = "solved"};

struct AutosaveStore {
    char *folder;
    pthread_mutex_t mutex; /* guards the opening of `lock_descriptor` */
    int lock_descriptor;
};

AutosaveStore *autosave_store_open(const char *folder) {
    AutosaveStore *store = memory_allocate(1, sizeof(AutosaveStore));
    store->folder = g_strdup(folder);
    store->lock_descriptor = -1;
    pthread_mutex_init(&store->mutex, NULL);
    return store;
}

void autosave_store_close(AutosaveStore *store) {
    if (store->lock_descriptor >= 0) {
        close(store->lock_descriptor);
    }
    pthread_mutex_destroy(&store->mutex);
    free(store->folder);
    free(store);
}

uint32_t autosave_store_new_id(void) {
    Random random = random_make(random_fresh_seed(), 0);
    return random_below(&random, ID_MASK) + 1;
}

/* Where locks do not work at all, having no rival is the better guess. */
static bool set_lock(AutosaveStore *store, uint32_t id, short type) {
    pthread_mutex_lock(&store->mutex);
    if (store->lock_descriptor < 0 && store->folder != NULL) {
        g_autofree char *path = g_build_filename(store->folder, ".lock", NULL);
        store->lock_descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    }
    const int descriptor = store->lock_descriptor;
    pthread_mutex_unlock(&store->mutex);
    struct flock lock = {.l_type = type, .l_whence = SEEK_SET, .l_start = id, .l_len = 1};
    return descriptor < 0 || fcntl(descriptor, SET_LOCK, &lock) == 0 ||
           (errno != EAGAIN && errno != EACCES);
}

bool autosave_store_claim(AutosaveStore *store, uint32_t id) {
    return set_lock(store, id, F_WRLCK);
}

void autosave_store_release(AutosaveStore *store, uint32_t id) {
    set_lock(store, id, F_UNLCK);
}

static char *name_for(AutosaveLabel label) {
    return g_strdup_printf("%016" PRIx64 "-%08" PRIx32 "-%s%s", label.key, label.id,
                           state_names[label.state], extension);
}

/* A file that the user put here under another name counts as unfinished work. */
static AutosaveLabel label_for(const char *name) {
    char *end = NULL;
    AutosaveLabel label = {.key = strtoull(name, &end, 16)};
    label.id = *end == '-' ? (uint32_t)strtoul(end + 1, NULL, 16) & ID_MASK : 0;
    for (unsigned state = 0; state < COUNT_OF(state_names); state++) {
        label.state = (WorkState)state;
        g_autofree char *expected = name_for(label);
        if (strcmp(expected, name) == 0) {
            return label;
        }
    }
    Random hash = {0};
    for (size_t at = 0; name[at] != '\0'; at++) {
        hash = random_make(hash.state, (uint8_t)name[at]);
    }
    return (AutosaveLabel){.id = random_below(&hash, ID_MASK) + 1};
}

static bool is_autosave(const FolderEntry *entry) {
    return !entry->is_folder && g_str_has_suffix(entry->name, extension);
}

static FolderListing list_files(const AutosaveStore *store) {
    FolderListing files = {0};
    if (store->folder != NULL) {
        folder_list(store->folder, &files, NULL);
    }
    return files;
}

static int compare_newest_first(const void *left, const void *right) {
    const AutosaveEntry *a = left;
    const AutosaveEntry *b = right;
    if (a->saved_at_ms != b->saved_at_ms) {
        return a->saved_at_ms > b->saved_at_ms ? -1 : 1;
    }
    return strcmp(a->name, b->name);
}

AutosaveListing autosave_store_list(const AutosaveStore *store) {
    FolderListing files = list_files(store);
    AutosaveListing listing = {.entries = memory_allocate(files.count, sizeof(AutosaveEntry))};
    for (size_t index = 0; index < files.count; index++) {
        const char *name = files.entries[index].name;
        if (is_autosave(&files.entries[index])) {
            g_autofree char *path = g_build_filename(store->folder, name, NULL);
            listing.entries[listing.count++] =
                (AutosaveEntry){g_strdup(name), label_for(name), file_changed_at(path)};
        }
    }
    folder_listing_free(&files);
    qsort(listing.entries, listing.count, sizeof(AutosaveEntry), compare_newest_first);
    return listing;
}

void autosave_listing_free(AutosaveListing *listing) {
    for (size_t index = 0; index < listing->count; index++) {
        free(listing->entries[index].name);
    }
    free(listing->entries);
    *listing = (AutosaveListing){0};
}

static bool parse(const GString *bytes, Puzzle *puzzle, Error *error) {
    Reader *reader = reader_open_memory(bytes->str, bytes->len, format_native());
    error_set(error, "it is empty");
    const ReadStatus status = reader_next(reader, puzzle, error);
    reader_close(reader);
    return status == READ_PUZZLE;
}

static void set_aside(const char *path, Error *error) {
    g_autofree char *aside = g_strconcat(path, ".damaged", NULL);
    g_autofree char *shown = path_abbreviate(rename(path, aside) == 0 ? aside : path);
    error_set(error, "an autosave is damaged (%s) and was set aside as %s", error->message, shown);
}

bool autosave_store_load(const AutosaveStore *store, const AutosaveEntry *entry, Puzzle *puzzle,
                         Error *error) {
    g_autofree char *path = g_build_filename(store->folder, entry->name, NULL);
    g_autoptr(GString) bytes = g_string_new(NULL);
    const bool is_read = file_load(path, SIZE_MAX, bytes, error);
    const bool is_loaded = is_read && parse(bytes, puzzle, error);
    if (is_read && !is_loaded && !format_is_newer_native(bytes->str, bytes->len)) {
        set_aside(path, error);
    } else if (!is_loaded) {
        error_set(error, "cannot open the autosave %s: %s", entry->name, error->message);
    }
    return is_loaded;
}

/* The path of the autosave with this id under any name; NULL if there is none. */
static char *find_path(const AutosaveStore *store, uint32_t id) {
    FolderListing files = list_files(store);
    char *path = NULL;
    for (size_t index = 0; path == NULL && index < files.count; index++) {
        const FolderEntry *entry = &files.entries[index];
        if (is_autosave(entry) && label_for(entry->name).id == id) {
            path = g_build_filename(store->folder, entry->name, NULL);
        }
    }
    folder_listing_free(&files);
    return path;
}

/* Written under its old name and then renamed, an autosave never exists twice, and a failed write
 * does not leave old work labelled as solved. */
static bool write_as(const AutosaveStore *store, uint32_t id, const char *path,
                     const GString *bytes, Error *error) {
    g_autofree char *earlier = file_exists(path) ? NULL : find_path(store, id);
    return file_save(earlier != NULL ? earlier : path, bytes->str, bytes->len, error) &&
           (earlier == NULL || rename(earlier, path) == 0 || error_from_errno(error));
}

bool autosave_store_save(AutosaveStore *store, AutosaveLabel label, const Puzzle *puzzle,
                         Error *error) {
    if (store->folder == NULL) {
        return error_set(error, "neither HOME nor XDG_STATE_HOME is set");
    }
    g_autofree char *name = name_for(label);
    g_autofree char *path = g_build_filename(store->folder, name, NULL);
    g_autoptr(GString) bytes = g_string_new(NULL);
    format_write_autosave(puzzle, bytes);
    const bool is_stored =
        path_make_folder(store->folder, error) &&
        (autosave_store_claim(store, label.id) || error_set(error, "the autosave is in use")) &&
        write_as(store, label.id, path, bytes, error);
    if (!is_stored) {
        g_autofree char *shown = path_abbreviate(store->folder);
        error_set(error, "%s: %s", shown, error->message);
    }
    return is_stored;
}

bool autosave_store_delete(AutosaveStore *store, const AutosaveEntry *entry, Error *error) {
    if (!autosave_store_claim(store, entry->label.id)) {
        return error_set(error, "it is open in another sudoku-tui");
    }
    g_autofree char *path = g_build_filename(store->folder, entry->name, NULL);
    const bool is_deleted = unlink(path) == 0 || errno == ENOENT || error_from_errno(error);
    autosave_store_release(store, entry->label.id);
    return is_deleted;
}

static void remove_stale_temporaries(const AutosaveStore *store) {
    FolderListing files = list_files(store);
    for (size_t index = 0; index < files.count; index++) {
        g_autofree char *path = g_build_filename(store->folder, files.entries[index].name, NULL);
        if (file_is_temporary(files.entries[index].name) &&
            clock_wall_ms() - file_changed_at(path) > STALE_TEMPORARY_MS) {
            unlink(path);
        }
    }
    folder_listing_free(&files);
}

/* Such a puzzle may exist nowhere else. */
static bool was_set_by_user(const Puzzle *puzzle) {
    const History *history = puzzle->history;
    return history != NULL &&
           (history->setup_count > 1 || history_changes_givens(history, puzzle->cells));
}

static bool is_disposable(const AutosaveStore *store, const AutosaveEntry *entry) {
    Puzzle puzzle = {0};
    Error error;
    const bool disposable =
        autosave_store_load(store, entry, &puzzle, &error) && !was_set_by_user(&puzzle);
    puzzle_free(&puzzle);
    return disposable;
}

void autosave_store_tidy(AutosaveStore *store, uint32_t open_id) {
    remove_stale_temporaries(store);
    AutosaveListing listing = autosave_store_list(store);
    size_t spare_count = 0;
    for (size_t index = 0; index < listing.count; index++) {
        const AutosaveEntry *entry = &listing.entries[index];
        if (entry->label.state != WORK_UNFINISHED && ++spare_count > AUTOSAVE_SPARE_LIMIT &&
            entry->label.id != open_id && is_disposable(store, entry)) {
            autosave_store_delete(store, entry, NULL);
        }
    }
    autosave_listing_free(&listing);
}
