/* Chooses the kind of archive by its first bytes, and hands out its text as it is unpacked. */
#include "archives/archive.h"

#include "archives/gzip.h"
#include "archives/workbook.h"

#include <string.h>

struct Archive {
    const ArchiveKind *kind;
    void *state; /* NULL before the first read */
    Packed packed;
    GString *text;
    size_t given; /* of `text` */
    bool is_over, has_failed;
    Error fault;
};

Archive *archive_open(const GString *start, ByteSource source, void *context) {
    static const ArchiveKind *const kinds[] = {&gzip_archive, &workbook_archive};
    for (size_t index = 0; index < G_N_ELEMENTS(kinds); index++) {
        if (g_str_has_prefix(start->str, kinds[index]->signature)) {
            Archive *archive = g_new0(Archive, 1);
            archive->kind = kinds[index];
            archive->packed =
                (Packed){source, context, g_string_new_len(start->str, (gssize)start->len),
                         .packed_count = start->len};
            archive->text = g_string_new(NULL);
            return archive;
        }
    }
    return NULL;
}

void archive_free(Archive *archive) {
    if (archive != NULL) {
        g_clear_pointer(&archive->state, archive->kind->close);
        text_free(archive->packed.bytes);
        text_free(archive->text);
        g_free(archive);
    }
}

static void unpack_more(Archive *archive) {
    g_string_truncate(archive->text, 0);
    archive->given = 0;
    if (archive->state == NULL) {
        archive->state = archive->kind->open(&archive->packed, &archive->fault);
    }
    archive->has_failed =
        archive->state == NULL ||
        !archive->kind->step(archive->state, archive->text, &archive->is_over, &archive->fault);
}

bool archive_read(void *context, char *bytes, size_t capacity, size_t *length, Error *error) {
    Archive *archive = context;
    while (archive->given == archive->text->len && !archive->is_over && !archive->has_failed) {
        unpack_more(archive);
    }
    *length = MIN(archive->text->len - archive->given, capacity);
    memcpy(bytes, archive->text->str + archive->given, *length);
    archive->given += *length;
    return *length > 0 || !archive->has_failed || error_set(error, "%s", archive->fault.message);
}

const Error *archive_fault(const Archive *archive) {
    return archive != NULL && archive->has_failed ? &archive->fault : NULL;
}
