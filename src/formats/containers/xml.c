/* Drives Expat within the reader's limits, and turns its calls into events. */
#include "containers/xml.h"

#include <expat.h>

enum {
    MOST_TEXT_BYTES = 16384, /* kept of one element */
    LINE_WEIGHT = 16,        /* bytes, so that endless empty lines meet the limit soon */
};

struct Xml {
    Results *results;
    XML_Parser parser;
    uint64_t first_line;
    unsigned depth;
    bool is_over;
    const XmlFormat *const *format; /* the first of the list, until the root has chosen */
    void *state;                    /* of the format; NULL before the root */
    GString *text;
    uint64_t progress;  /* results_progress, at the last line */
    uint64_t gap_bytes; /* since it last changed */
};

bool xml_starts(const char *text) {
    static const char *const starts[] = {"<?xml",       "<!DOCTYPE ksudoku", "<ksudoku",
                                         "<opensudoku", "<sudoku",           "<puzzle"};
    bool does_start = false;
    for (size_t index = 0; *text == '<' && index < G_N_ELEMENTS(starts); index++) {
        does_start |= scan_starts_with(text, starts[index]);
    }
    return does_start;
}

const char *xml_attribute(const XmlEvent *event, const char *names) {
    for (const char **at = event->attributes; at != NULL && *at != NULL; at += 2) {
        if (scan_is_listed(*at, strlen(*at), names)) {
            return at[1];
        }
    }
    return "";
}

bool xml_is(const XmlEvent *event, const char *names) {
    return scan_is_listed(event->name, strlen(event->name), names);
}

static Place current_place(const Xml *xml) {
    return (Place){xml->first_line + XML_GetCurrentLineNumber(xml->parser) - 1,
                   (uint32_t)XML_GetCurrentColumnNumber(xml->parser) + 1};
}

static void stop(Xml *xml) {
    xml->is_over = true;
    XML_StopParser(xml->parser, XML_FALSE);
}

static void fail(Xml *xml, const char *cause) {
    results_fail(xml->results, current_place(xml), "the XML is damaged: %s", cause);
    xml->is_over = true;
}

static void dispatch(Xml *xml, const char *name, const char **attributes) {
    const XmlEvent event = {xml->results, current_place(xml), name,
                            xml->depth,   attributes,         g_strstrip(xml->text->str)};
    if (xml->state == NULL) {
        while ((*xml->format)->roots != NULL && !xml_is(&event, (*xml->format)->roots)) {
            xml->format++;
        }
        xml->state = g_malloc0((*xml->format)->state_size);
    }
    (*xml->format)->take(xml->state, &event);
    g_string_truncate(xml->text, 0);
}

static void on_start(void *context, const XML_Char *name, const XML_Char **attributes) {
    Xml *xml = context;
    if (++xml->depth > READER_MAX_NESTING) {
        fail(xml, "its elements are nested deeper than the limit");
        stop(xml);
    } else {
        dispatch(xml, name, attributes);
    }
}

static void on_end(void *context, const XML_Char *name) {
    Xml *xml = context;
    dispatch(xml, name, NULL);
    if (--xml->depth == 0) {
        stop(xml);
    }
}

static void on_text(void *context, const XML_Char *text, int length) {
    Xml *xml = context;
    if (xml->text->len < MOST_TEXT_BYTES) {
        g_string_append_len(xml->text, text, (gssize)length);
    }
}

/* No format has an internal subset, and its entities could expand without end. */
static void on_doctype(void *context, const XML_Char *name G_GNUC_UNUSED,
                       const XML_Char *system_id G_GNUC_UNUSED,
                       const XML_Char *public_id G_GNUC_UNUSED, int has_internal_subset) {
    if (has_internal_subset) {
        fail(context, "it declares entities of its own, which are not supported");
        stop(context);
    }
}

Xml *xml_create(Results *results, const XmlFormat *const *formats, uint64_t first_line) {
    Xml *xml = g_new0(Xml, 1);
    *xml = (Xml){results, .first_line = first_line, .format = formats, .text = g_string_new(NULL)};
    xml->parser = XML_ParserCreate("UTF-8"); /* whatever it declares, it has been decoded */
    if (xml->parser == NULL) {
        abort();
    }
    XML_SetUserData(xml->parser, xml);
    XML_SetElementHandler(xml->parser, on_start, on_end);
    XML_SetCharacterDataHandler(xml->parser, on_text);
    XML_SetStartDoctypeDeclHandler(xml->parser, on_doctype);
    return xml;
}

void xml_free(Xml *xml) {
    if (xml != NULL) {
        XML_ParserFree(xml->parser);
        text_free(xml->text);
        if (xml->state != NULL) {
            (*xml->format)->clear(xml->state);
        }
        g_free(xml->state);
        g_free(xml);
    }
}

static void parse(Xml *xml, const char *bytes, size_t length, bool is_last) {
    if (!xml->is_over && XML_Parse(xml->parser, bytes, (int)length, is_last) != XML_STATUS_OK &&
        !xml->is_over) {
        const enum XML_Error code = XML_GetErrorCode(xml->parser);
        const bool is_cut_short = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
        /* The top of a collection, cut between two puzzles, has lost nothing that it began. */
        if (code != XML_ERROR_NO_ELEMENTS || xml->results->total == 0 ||
            (xml->state != NULL && !(*xml->format)->is_collection) ||
            strpbrk(xml->text->str, DIGITS) != NULL) {
            fail(xml,
                 is_cut_short ? "it ends before its last element does" : XML_ErrorString(code));
        }
    }
}

bool xml_feed(Xml *xml, const RawLine *line) {
    parse(xml, line->bytes, line->length, false);
    parse(xml, "\n", line->is_cut ? 0 : 1, false);
    xml->gap_bytes = xml->progress == results_progress(xml->results)
                         ? xml->gap_bytes + line->length + LINE_WEIGHT
                         : 0;
    xml->progress = results_progress(xml->results);
    if (xml->gap_bytes > READER_MAX_GAP_BYTES) {
        fail(xml, "it goes on without a puzzle for longer than the limit");
    }
    return !xml->is_over;
}

void xml_finish(Xml *xml) {
    parse(xml, "", 0, true);
}
