/* Gives minizip a file in memory, and turns Expat's calls for a part into events. */
#include "archives/package.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>
#include <unzip.h>

enum {
    MOST_PARTS = 5000, /* each is found by going through them all */
    IGNORES_CASE = 2,  /* for unzLocateFile */
};

struct Package {
    Packed *packed;
    size_t offset; /* in the packed bytes */
    unzFile zip;
    /* Of the open part. */
    XML_Parser parser;
    TakePartEvent *take;
    void *state;
    unsigned depth;
    size_t unparsed_bytes; /* since the last event */
    bool is_stopped;
    Error fault; /* why */
};

static voidpf open_memory(voidpf context, const char *name G_GNUC_UNUSED, int mode G_GNUC_UNUSED) {
    return context;
}

static uLong read_memory(voidpf context, voidpf file G_GNUC_UNUSED, void *bytes, uLong wanted) {
    Package *package = context;
    const size_t count = MIN(wanted, package->packed->bytes->len - package->offset);
    memcpy(bytes, package->packed->bytes->str + package->offset, count);
    package->offset += count;
    return count;
}

static long tell_memory(voidpf context, voidpf file G_GNUC_UNUSED) {
    return (long)((Package *)context)->offset;
}

static long seek_memory(voidpf context, voidpf file G_GNUC_UNUSED, uLong offset, int origin) {
    Package *package = context;
    const size_t length = package->packed->bytes->len;
    const size_t bases[] = {[ZLIB_FILEFUNC_SEEK_SET] = 0,
                            [ZLIB_FILEFUNC_SEEK_CUR] = package->offset,
                            [ZLIB_FILEFUNC_SEEK_END] = length};
    if (offset > length - bases[origin]) {
        return -1;
    }
    package->offset = bases[origin] + offset;
    return 0;
}

static int succeed(voidpf context G_GNUC_UNUSED, voidpf file G_GNUC_UNUSED) {
    return 0;
}

static bool refuse_damage(Error *error) {
    return error_set(error, "this workbook or zip archive is damaged or cut short");
}

static bool read_all(Packed *packed, Error *error) {
    while (!packed->is_at_end) {
        if (!packed_read_more(packed, error)) {
            return false;
        }
        if (packed->bytes->len > READER_MAX_WORKBOOK_BYTES) {
            return error_set(error,
                             "this workbook or zip archive is larger than the limit of %d MB",
                             READER_MAX_WORKBOOK_BYTES >> 20);
        }
    }
    return true;
}

static bool open_zip(Package *package, Error *error) {
    zlib_filefunc_def memory = {.zopen_file = open_memory,
                                .zread_file = read_memory,
                                .ztell_file = tell_memory,
                                .zseek_file = seek_memory,
                                .zclose_file = succeed,
                                .zerror_file = succeed,
                                .opaque = package};
    unz_global_info64 info;
    package->zip = unzOpen2("", &memory);
    if (package->zip == NULL || unzGetGlobalInfo64(package->zip, &info) != UNZ_OK) {
        return refuse_damage(error);
    }
    return info.number_entry <= MOST_PARTS ||
           error_set(error, "this zip archive has more than the limit of %d files", MOST_PARTS);
}

Package *package_open(Packed *packed, Error *error) {
    Package *package = g_new0(Package, 1);
    package->packed = packed;
    if (!read_all(packed, error) || !open_zip(package, error)) {
        g_clear_pointer(&package, package_free);
    }
    return package;
}

void package_free(Package *package) {
    g_clear_pointer(&package->parser, XML_ParserFree);
    g_clear_pointer(&package->zip, unzClose);
    g_free(package);
}

bool package_has(Package *package, const char *name) {
    return unzGoToFirstFile(package->zip) == UNZ_OK &&
           unzLocateFile(package->zip, name, IGNORES_CASE) == UNZ_OK;
}

static const char *without_prefix(const char *name) {
    const char *colon = strchr(name, ':');
    return colon != NULL ? colon + 1 : name;
}

static void stop(Package *package) {
    package->is_stopped = true;
    XML_StopParser(package->parser, XML_FALSE);
}

static void dispatch(Package *package, PartEvent event) {
    package->unparsed_bytes = 0;
    if (!package->is_stopped && !package->take(package->state, &event, &package->fault)) {
        stop(package);
    }
}

static void on_start(void *context, const XML_Char *name, const XML_Char **attributes) {
    Package *package = context;
    if (++package->depth > READER_MAX_NESTING) {
        refuse_damage(&package->fault);
        stop(package);
    }
    dispatch(package, (PartEvent){without_prefix(name), .attributes = attributes});
}

static void on_end(void *context, const XML_Char *name) {
    ((Package *)context)->depth--;
    dispatch(context, (PartEvent){.name = without_prefix(name)});
}

static void on_text(void *context, const XML_Char *text, int length) {
    dispatch(context, (PartEvent){.text = text, .length = (size_t)length});
}

/* No workbook declares entities, which could expand without end. */
static void on_entities(void *context, const XML_Char *name G_GNUC_UNUSED,
                        const XML_Char *system_id G_GNUC_UNUSED,
                        const XML_Char *public_id G_GNUC_UNUSED,
                        int has_internal_subset G_GNUC_UNUSED) {
    refuse_damage(&((Package *)context)->fault);
    stop(context);
}

bool package_begin(Package *package, const char *name, TakePartEvent *take, void *state,
                   Error *error) {
    unz_file_info64 info;
    if (!package_has(package, name)) {
        return error_set(error, "this workbook is damaged: its part \"%.100s\" is missing", name);
    }
    if (unzGetCurrentFileInfo64(package->zip, &info, NULL, 0, NULL, 0, NULL, 0) != UNZ_OK ||
        unzOpenCurrentFile(package->zip) != UNZ_OK) {
        return refuse_damage(error);
    }
    g_clear_pointer(&package->parser, XML_ParserFree);
    package->parser = XML_ParserCreate(NULL);
    if (package->parser == NULL) {
        abort();
    }
    package->take = take;
    package->state = state;
    XML_SetUserData(package->parser, package);
    XML_SetElementHandler(package->parser, on_start, on_end);
    XML_SetCharacterDataHandler(package->parser, on_text);
    XML_SetStartDoctypeDeclHandler(package->parser, on_entities);
    /* minizip gives no more than the size that the part declares. */
    return packed_charge(package->packed, info.uncompressed_size, error);
}

bool package_step(Package *package, bool *is_over, Error *error) {
    char block[PACKED_BLOCK_SIZE];
    const int length = unzReadCurrentFile(package->zip, block, sizeof block);
    *is_over = length == 0;
    package->unparsed_bytes += (size_t)MAX(length, 0);
    if (length < 0 || package->unparsed_bytes > READER_MAX_LINE_BYTES ||
        (*is_over && unzCloseCurrentFile(package->zip) != UNZ_OK)) {
        return refuse_damage(error);
    }
    if (XML_Parse(package->parser, block, length, *is_over) == XML_STATUS_OK) {
        return true;
    }
    return package->is_stopped ? error_set(error, "%s", package->fault.message)
                               : refuse_damage(error);
}

bool package_read(Package *package, const char *name, TakePartEvent *take, void *state,
                  Error *error) {
    bool is_sound = package_begin(package, name, take, state, error);
    for (bool is_over = false; is_sound && !is_over;) {
        is_sound = package_step(package, &is_over, error);
    }
    return is_sound;
}

bool part_starts(const PartEvent *event, const char *name) {
    return event->attributes != NULL && strcmp(event->name, name) == 0;
}

bool part_ends(const PartEvent *event, const char *name) {
    return event->attributes == NULL && event->name != NULL && strcmp(event->name, name) == 0;
}

const char *part_attribute(const PartEvent *event, const char *name) {
    for (const char **at = event->attributes; *at != NULL; at += 2) {
        if (strcmp(without_prefix(*at), name) == 0) {
            return at[1];
        }
    }
    return "";
}
