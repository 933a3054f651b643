/* The lock under which a file is read and replaced. It is on the file itself, so it leaves nothing
 * behind, and dies with its holder. */
#include "sudoku/store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

enum {
    RETRY_MICROSECONDS = 5000
};

/* What is locked in order to save to `path`, for the caller to free. */
static char *lock_target(const char *path) {
    return file_exists(path) ? g_strdup(path) : g_path_get_dirname(path);
}

/* NFS locks only what is open for writing. Opening a pipe would disturb its reader. */
static int open_target(const char *target) {
    if (g_file_test(target, G_FILE_TEST_IS_REGULAR)) {
        return open(target, O_RDWR | O_CLOEXEC);
    }
    return open(target, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

int file_lock(const char *path, const atomic_bool *cancel) {
    while (cancel == NULL || !atomic_load(cancel)) {
        g_autofree char *target = lock_target(path);
        const int descriptor = open_target(target);
        if (descriptor < 0) {
            return -1;
        }
        const bool is_locked = flock(descriptor, LOCK_EX | LOCK_NB) == 0;
        const bool can_lock = is_locked || errno == EWOULDBLOCK;
        /* The holder before may have just replaced the file, or made it. */
        g_autofree char *target_now = lock_target(path);
        if (is_locked && file_is_same(file_stamp_of(descriptor), file_stamp(target_now))) {
            return descriptor;
        }
        close(descriptor);
        if (!can_lock) {
            return -1;
        }
        g_usleep(RETRY_MICROSECONDS);
    }
    return -1;
}
