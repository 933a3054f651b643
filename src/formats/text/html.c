/* Strips tags and decodes entities. GLib and Expat know only the five entities of XML. */
#include "text/html.h"

#include "text/scan.h"

enum {
    NO_BREAK_SPACE = 0xA0,
};

/* The names of consecutive characters. */
static const struct {
    gunichar first;
    const char *names;
} entity_runs[] = {
    {NO_BREAK_SPACE,
     "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg"
     " plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 "
     "iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml "
     "Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash "
     "Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring "
     "aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve "
     "oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml"},
    {0x391, "Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron Pi "
            "Rho - Sigma Tau Upsilon Phi Chi Psi Omega"},
    {0x3B1, "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi "
            "rho sigmaf sigma tau upsilon phi chi psi omega"},
    {'"', "quot - - - amp apos"},
    {'"', "QUOT - - - AMP"},
    {'<', "lt - gt"},
    {'<', "LT - GT"},
    {0x152, "OElig oelig"},
    {0x160, "Scaron scaron"},
    {0x2013,
     "ndash mdash - - - lsquo rsquo sbquo - ldquo rdquo bdquo - dagger Dagger bull - - - hellip"},
    {0x20AC, "euro"},
    {0x2116, "numero"},
    {0x2122, "trade"},
    {0x2190, "larr uarr rarr darr"},
    {0x2212, "minus"},
    {0x2260, "ne equiv - - le ge"},
    {0x2660, "spades - - clubs - hearts diams"},
};

/* 0 if there is none of that name. */
static gunichar find_entity(const char *name, size_t length) {
    for (size_t run = 0; run < G_N_ELEMENTS(entity_runs); run++) {
        const char *at = entity_runs[run].names;
        for (gunichar character = entity_runs[run].first; *at != '\0'; character++) {
            const size_t listed = strcspn(at, " ");
            if (listed == length && strncmp(at, name, length) == 0) {
                return character;
            }
            at += listed + (at[listed] == ' ');
        }
    }
    return 0;
}

/* Both return how many bytes they took from the front of the text, or 0. */
static size_t take_entity(const char *text, GString *out) {
    const bool is_number = text[1] == '#';
    const char *name = text + 1 + is_number;
    const char *end = name;
    while (g_ascii_isalnum(*end)) {
        end++;
    }
    const bool is_hex = char_is_among(*name, "xX");
    const uint64_t character = is_number ? g_ascii_strtoull(name + is_hex, NULL, is_hex ? 16 : 10)
                                         : find_entity(name, (size_t)(end - name));
    if (*end != ';' || character == 0 || character > UINT32_MAX ||
        !g_unichar_validate((gunichar)character)) {
        return 0;
    }
    g_string_append_unichar(out, character == NO_BREAK_SPACE ? ' ' : (gunichar)character);
    return (size_t)(end - text) + 1;
}

static size_t take_tag(const char *text, GString *out) {
    const char *name = text + 1 + (text[1] == '/');
    const size_t length = strcspn(name, " /<>");
    const char *end = name + strcspn(name, "<>");
    const bool breaks = scan_is_listed(name, length, "br p div li ul ol hr h1 h2 h3");
    if (*end != '>' ||
        !(breaks || scan_is_listed(name, length,
                                   "a b i s u em strong big small sub sup span font code img"))) {
        return 0;
    }
    if (breaks && out->len > 0 && out->str[out->len - 1] != ' ') {
        g_string_append_c(out, ' ');
    }
    return (size_t)(end - text) + 1;
}

void html_append_text(const char *html, GString *out) {
    while (*html != '\0') {
        size_t taken = *html == '&' ? take_entity(html, out) : 0;
        taken = *html == '<' ? take_tag(html, out) : taken;
        if (taken == 0) {
            g_string_append_c(out, *html);
        }
        html += MAX(taken, 1);
    }
}
