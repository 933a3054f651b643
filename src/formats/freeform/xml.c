/* Finds puzzles in XML of no particular format, by the names of elements and attributes. */
#include "freeform/freeform.h"

#include "freeform/line/run.h"
#include "opensudoku/opensudoku.h"

static void take_element(void *captions, const XmlEvent *event) {
    const bool is_start = event->attributes != NULL;
    if (!opensudoku_take(captions, event) &&
        (is_start || xml_is(event, "puzzle sudoku givens grid board data game"))) {
        const char *text =
            is_start ? xml_attribute(event, "puzzle givens grid board") : event->text;
        run_read_string(event->results, FORMAT_OPENSUDOKU, event->place, text, captions);
    }
}

static void clear(void *captions) {
    captions_free(captions);
}

const XmlFormat freeform_xml = {NULL, .is_collection = true, sizeof(Captions), take_element, clear};
