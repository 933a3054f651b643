/* The words of ordinary rules. No list of invented rules could be complete, but they give
 * themselves away by words that the ordinary ones do not need. */
#include "sudokupad/inference/text/vocabulary.h"

#include <string.h>

enum {
    MOST_STRANGE_WORDS = 1, /* in an ordinary sentence: a typing slip, or a flourish */
    LONGEST_WORD = 24,
};

/* Each has a space on both sides. A word may also have one of the `endings`. */
static const char ordinary_words[] =
    /* Grammar */
    " a about above accordance across after again against all allow along also although always an "
    "and another any anywhere apart apply applies are around as at away be been being below both "
    "but by can could do does e each eg either else etc even ever every exactly example for from g "
    "had has have how however i ie if in including inside instead into is it its itself just like "
    "may might more most must necessarily necessary need neither no non nor not note of off on "
    "once "
    "only onto or other otherwise our out outside over own per same separately shall should so "
    "some "
    "such than that the their them themselves then there these they this those though through "
    "throughout thus to together too towards twice under unless until up upon via was way were "
    "what "
    "when whenever where whereas wherever whether which while whose will with within without would "
    "you your "
    /* The grid */
    "basic block board bold border boundary boundaries bottom box cell central centre classic "
    "column "
    "corner diagonal diagonally digit domino edge enter entire fill grid horizontal horizontally "
    "irregular jigsaw left long main major middle negative normal number orthogonal orthogonally "
    "outline place position positive put puzzle region regular relative right row rule section "
    "side "
    "space square standard sudoku top traditional upper usual value vertical vertically "
    /* Drawings */
    "area arrow attach black blue bright brown bulb cage circle clue colour connect cyan dark dash "
    "diamond dot dotted draw drawn empty end endpoint gold golden green grey head highlight hollow "
    "lavender letter light lilac line loop magenta mark orange oval peach pill pink point purple "
    "red "
    "round shade shaft shape small solid symbol teal thick thin tip turquoise v violet white x "
    "yellow "
    /* What they say */
    "add adjacent amount appear arrange arrangement ascend associate backward begin beginning "
    "belong "
    "between big bigger calculate chess consecutive consist constraint contain correspond count "
    "cross "
    "decrease denote differ difference different direction display distance distinct divide double "
    "duplicate equal equivalent exceed exist first follow form forward give given go great greater "
    "greatest group half high higher highest hold identical immediately include increase "
    "independent "
    "independently indicate individual inequality join large larger largest last least less lie "
    "link "
    "list low lower lowest lying match mean medium minimum maximum move multiple near nearest "
    "neighbor neighbour next obey occur odd opposite order pair part pass permit possible present "
    "provide range ratio read repeat repetition represent respective respectively result reverse "
    "run "
    "see seen segment separate seperate sequence sequential set share show shown sign single "
    "smaller "
    "smallest specify start stay strictly string successive sum surround time total touch travel "
    "unique use vary visit work written "
    /* Their names */
    "anti antiking antiknight clone disjoint dutch entropic entropy extra german index indexer "
    "killer "
    "king knight kropki little lockout modular nabner nonconsecutive palindrome palindromic quad "
    "quadruple renban sandwich skyscraper slow thermo thermometer whisper windoku xv zipper "
    /* and what the rarer ones need */
    "building equidistant height hide mod modulo obscure remainder shorter taller visible ";

static const char *const endings[] = {"", "s", "es", "d", "ed", "ing"};

static const char about_rules[] =
    "digit|cell|number|row|column|box|region|line|sum |sums |value|grid|clue|cage|arrow|dot|circle|"
    "shade|loop|path|adjacent|diagonal|knight|king|consecutive|nonconsecutive|anti|thermo|killer|"
    "sandwich|kropki|disjoint|constraint|must";

static const char no_demands[] =
    /* Sudoku's own rules */
    "normal|standard|regular|classic|usual|basic|traditional|irregular&rules|sudoku&!but|except;"
    "row&column&once|repeat|repetition|1 9|1 to|1 through|1 8|1 7|1 6|1 4&!diagonal|sum|between;"
    "clues are standard;"
    /* an example, or the same in other words */
    "i e |ie |e g |eg |for example&!must|not |no ;"
    /* what is allowed */
    "not all|not every|not necessar|no negative|not be given|not apply;"
    "negative&not;"
    "may|can |could|might&!not|no |only|must;"
    "any order|some order&!must";

/* These say how the puzzle is shown, in any words. */
static const char remarks[] = "fog|guess;clarity|clarify|cosmetic|decorat|aesthetic|purely&!must";

static const char bent_rules[] =
    "doubler|halver|negator|tripler|multiplier|nullifier|modifier|schr|liar|lies |lying clue|wrogn|"
    "false|incorrect clue|invalid|cipher|copycat|counts as|count as|counted as|considered|treated "
    "as|"
    "off by|knapp|except |instead of|value of a cell|cells value|has a value|has value|have a "
    "value&"
    "!lies between|lies on|lies in|value between|value strictly|fog";

static bool is_listed(const char *word, size_t length, const char *tail) {
    char spaced[LONGEST_WORD + sizeof " e "];
    g_snprintf(spaced, sizeof spaced, " %.*s%s ", (int)length, word, tail);
    return length <= LONGEST_WORD && strstr(ordinary_words, spaced) != NULL;
}

static bool is_ordinary_word(const char *word, size_t length) {
    bool is_ordinary = g_ascii_isdigit(*word);
    for (size_t index = 0; !is_ordinary && index < G_N_ELEMENTS(endings); index++) {
        const size_t ending = strlen(endings[index]);
        if (ending < length && strncmp(word + length - ending, endings[index], ending) == 0) {
            is_ordinary = is_listed(word, length - ending, "") ||
                          (ending > 1 && is_listed(word, length - ending, "e"));
        }
    }
    return is_ordinary;
}

bool sentence_is_ordinary(const Sentence *sentence) {
    unsigned strange_count = 0;
    for (const char *word = sentence->words + 1;
         *word != '\0' && strange_count <= MOST_STRANGE_WORDS; word += strcspn(word, " ") + 1) {
        strange_count += !is_ordinary_word(word, strcspn(word, " "));
    }
    return strange_count <= MOST_STRANGE_WORDS && !sentence_says(sentence, bent_rules);
}

bool sentence_is_about_rules(const Sentence *sentence) {
    return !sentence->is_title && sentence_says(sentence, about_rules);
}

bool sentence_demands_nothing(const Sentence *sentence) {
    return sentence_says(sentence, remarks) ||
           (sentence_says(sentence, no_demands) && sentence_is_ordinary(sentence));
}

bool prose_is_english(const Prose *prose) {
    for (unsigned index = 0; index < prose->count; index++) {
        const Sentence *sentence = &prose->sentences[index];
        if (!sentence->is_title &&
            sentence_says(sentence, "rules |digit |digits |cells |the |are ")) {
            return true;
        }
    }
    return false;
}

bool prose_bends_rules(const Prose *prose) {
    return prose_says(prose, bent_rules);
}
