/* The table of rules' keys, and cells' names. */
#include "fpuzzles/keys.h"

enum {
    FARTHEST_SPOT = 100
};

const FpuzzlesRule fpuzzles_rules[RULE_KIND_COUNT] = {
    [RULE_FALLING_DIAGONAL] = {"diagonal-"},
    [RULE_RISING_DIAGONAL] = {"diagonal+"},
    [RULE_EXTRA_REGION] = {"extraregion"},
    [RULE_DISJOINT_GROUPS] = {"disjointgroups"},
    [RULE_ANTI_KNIGHT] = {"antiknight"},
    [RULE_ANTI_KING] = {"antiking"},
    [RULE_CAGE] = {"killercage"},
    [RULE_THERMOMETER] = {"thermometer"},
    [RULE_SLOW_THERMOMETER] = {"slowthermometer", "Slow Thermometer", 0xFF9DBBF2, ENDS_BULB},
    [RULE_ARROW] = {"arrow"},
    [RULE_DOUBLE_ARROW] = {"doublearrow", "Double Arrow", 0xFFC54B8B, ENDS_CIRCLES},
    [RULE_WHITE_DOT] = {"difference"},
    [RULE_BLACK_DOT] = {"ratio"},
    [RULE_XV] = {"xv"},
    [RULE_NON_CONSECUTIVE] = {"nonconsecutive"},
    [RULE_NEGATIVE_RATIO] = {"ratio", .is_negative = true},
    [RULE_NEGATIVE_XV] = {"xv", .is_negative = true},
    [RULE_WHISPER] = {"whispers", "German Whispers", 0xFF67F067},
    [RULE_RENBAN] = {"renban", "Renban", 0xFFF067F0},
    [RULE_NABNER] = {"nabner", "Nabner", 0xFFE8D44D},
    [RULE_REGION_SUM] = {"regionsumline", "Region Sum Line", 0xFF2ECBFF},
    [RULE_PALINDROME] = {"palindrome"},
    [RULE_BETWEEN] = {"betweenline"},
    [RULE_LOCKOUT] = {"lockout", "Lockout", 0xFF7F9BE8, ENDS_DIAMONDS},
    [RULE_ENTROPIC] = {"entropicline", "Entropic Line", 0xFFFFCCAA},
    [RULE_MODULAR] = {"modularline", "Modular Line", 0xFF33BBBB},
    [RULE_ZIPPER] = {"zipperline", "Zipper Line", 0xFFCDB1EC},
    [RULE_QUADRUPLE] = {"quadruple"},
    [RULE_ODD] = {"odd"},
    [RULE_EVEN] = {"even"},
    [RULE_MINIMUM] = {"minimum"},
    [RULE_MAXIMUM] = {"maximum"},
    [RULE_CLONE] = {"clone"},
    [RULE_LITTLE_KILLER] = {"littlekillersum"},
    [RULE_SANDWICH] = {"sandwichsum"},
    [RULE_X_SUM] = {"xsum", "X Sum", COLOUR_BLACK, ENDS_CIRCLES},
    [RULE_SKYSCRAPER] = {"skyscraper", "Skyscraper", COLOUR_BLACK},
    [RULE_ROW_INDEXER] = {"rowindexer", "Row Indexer", 0xFF7CC77C},
    [RULE_COLUMN_INDEXER] = {"columnindexer", "Column Indexer", 0xFFC77C7C},
    [RULE_BOX_INDEXER] = {"boxindexer", "Box Indexer", 0xFF7C7CC7},
};

static bool scan_coordinate(const char **text, char letter, int *coordinate) {
    if (g_ascii_toupper(**text) != letter) {
        return false;
    }
    (*text)++;
    const bool is_negative = scan_char(text, '-');
    uint32_t number = 0;
    const bool is_number = scan_number(text, FARTHEST_SPOT, &number);
    *coordinate = (is_negative ? -(int)number : (int)number) - 1;
    return is_number;
}

bool fpuzzles_scan_spot(const char **text, Spot *spot) {
    return scan_coordinate(text, 'R', &spot->row) && scan_coordinate(text, 'C', &spot->column);
}

bool fpuzzles_read_spot(const json_t *name, Spot *spot) {
    const char *text = json_text_of(name);
    return fpuzzles_scan_spot(&text, spot) && *text == '\0';
}

json_t *fpuzzles_write_spot(Spot spot) {
    return json_sprintf("R%dC%d", spot.row + 1, spot.column + 1);
}

json_t *fpuzzles_write_cells(unsigned size, const CellIndex *cells, size_t count) {
    json_t *names = json_array();
    for (size_t at = 0; at < count; at++) {
        json_array_append_new(names, fpuzzles_write_spot(spot_of_cell(size, cells[at])));
    }
    return names;
}

void fpuzzles_add_item(json_t *object, const char *key, json_t *item) {
    if (json_object_get(object, key) == NULL) {
        json_object_set_new(object, key, json_array());
    }
    json_array_append_new(json_object_get(object, key), item);
}
