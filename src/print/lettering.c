/* Sets text in the fonts of a PDF. A string is put into visual order, and split into runs of
 * characters that share a font: for each character, the first face that can encode it. */
#include "lettering.h"

#include "sudoku/base/memory.h"

#include <fribidi.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    FIRST_EAST_ASIAN = 0x2E80,
    LAST_TWO_BYTE = 0xFFFF, /* libharu's limit */
    ZERO_WIDTH_FILLER = 0xFEFF,
};

typedef struct {
    const char *charset;  /* iconv's name for the encoding */
    const char *encoding; /* libharu's */
    const char *names[2]; /* regular and bold */
    uint32_t first;       /* the lowest code point that it is used for */
    bool is_embedded;     /* the names are those of font files */
    HPDF_STATUS (*use_encodings)(HPDF_Doc document);
    HPDF_STATUS (*use_fonts)(HPDF_Doc document);
} Face;

/* In order of preference. */
static const Face faces[] = {
    {"CP1252", "WinAnsiEncoding", {"Helvetica", "Helvetica-Bold"}, 0, false, NULL, NULL},
    {"CP932",
     "90ms-RKSJ-H",
     {"MS-Gothic", "MS-Gothic,Bold"},
     FIRST_EAST_ASIAN,
     false,
     HPDF_UseJPEncodings,
     HPDF_UseJPFonts},
    {"GBK",
     "GBK-EUC-H",
     {"SimHei", "SimHei,Bold"},
     FIRST_EAST_ASIAN,
     false,
     HPDF_UseCNSEncodings,
     HPDF_UseCNSFonts},
    {"CP949",
     "KSCms-UHC-HW-H",
     {"DotumChe", "DotumChe,Bold"},
     FIRST_EAST_ASIAN,
     false,
     HPDF_UseKREncodings,
     HPDF_UseKRFonts},
    {"UTF-8",
     "UTF-8",
     {"DejaVuSans.ttf", "DejaVuSans-Bold.ttf"},
     0,
     true,
     HPDF_UseUTFEncodings,
     NULL},
};

static const char *const font_folders[] = {
    "/usr/share/fonts/truetype/dejavu",
    "/usr/share/fonts/dejavu-sans-fonts",
    "/usr/share/fonts/dejavu",
    "/usr/share/fonts/truetype",
    "/usr/share/fonts/TTF",
    "/usr/local/share/fonts/dejavu",
    "/Library/Fonts",
};

/* Each part is loaded when first needed, so a file carries only the fonts that it uses. */
typedef struct {
    iconv_t converter;
    bool is_opened;
    bool is_registered;
    bool is_sought[2];
    HPDF_Font fonts[2];
} LoadedFace;

struct Lettering {
    HPDF_Doc document;
    LoadedFace loaded[COUNT_OF(faces)];
};

/* Characters that share a font, in that font's encoding. */
typedef struct {
    HPDF_Font font;
    GString *bytes;
    float width; /* at size 1 */
} Run;

typedef struct {
    Run *runs;
    size_t count, capacity;
    float width;
} Line;

static bool converter_is_usable(iconv_t converter) {
    return (intptr_t)converter != -1;
}

Lettering *lettering_create(HPDF_Doc document) {
    Lettering *lettering = memory_allocate(1, sizeof(Lettering));
    lettering->document = document;
    return lettering;
}

void lettering_free(Lettering *lettering) {
    for (size_t face = 0; face < COUNT_OF(faces); face++) {
        const LoadedFace *loaded = &lettering->loaded[face];
        if (loaded->is_opened && converter_is_usable(loaded->converter)) {
            iconv_close(loaded->converter);
        }
    }
    free(lettering);
}

/* Returns the font's name, or NULL if the file is missing or damaged. */
static const char *embed_font_file(HPDF_Doc document, const char *file) {
    const char *name = NULL;
    for (size_t at = 0; at < COUNT_OF(font_folders) && name == NULL; at++) {
        g_autofree char *path = g_build_filename(font_folders[at], file, NULL);
        if (access(path, R_OK) == 0 && HPDF_GetError(document) == HPDF_OK) {
            name = HPDF_LoadTTFontFromFile(document, path, HPDF_TRUE);
            HPDF_ResetError(document);
        }
    }
    return name;
}

/* libharu embeds the glyphs that it has measured, but before 2.4 it leaves out the parts of their
 * parts, which Arabic and Vietnamese letters have. */
static void measure_every_glyph(HPDF_Font font) {
    for (unsigned code_point = ' '; code_point < LAST_TWO_BYTE; code_point++) {
        HPDF_Font_GetUnicodeWidth(font, (HPDF_UNICODE)code_point);
    }
}

static HPDF_Font load_font(Lettering *lettering, size_t index, bool is_bold) {
    const Face *face = &faces[index];
    LoadedFace *loaded = &lettering->loaded[index];
    if (!loaded->is_registered && face->use_encodings != NULL) {
        face->use_encodings(lettering->document);
    }
    if (!loaded->is_registered && face->use_fonts != NULL) {
        face->use_fonts(lettering->document);
    }
    loaded->is_registered = true;
    if (!loaded->is_sought[is_bold]) {
        const char *name = face->names[is_bold];
        name = face->is_embedded ? embed_font_file(lettering->document, name) : name;
        loaded->fonts[is_bold] =
            name == NULL ? NULL : HPDF_GetFont(lettering->document, name, face->encoding);
        loaded->is_sought[is_bold] = true;
        if (face->is_embedded && loaded->fonts[is_bold] != NULL) {
            measure_every_glyph(loaded->fonts[is_bold]);
        }
    }
    return loaded->fonts[is_bold];
}

/* Sets `encoded` to the character in the face's encoding, if it has it. */
static bool encode(Lettering *lettering, size_t face, uint32_t code_point, GString *encoded) {
    if (code_point < faces[face].first || code_point > LAST_TWO_BYTE) {
        return false;
    }
    g_string_truncate(encoded, 0);
    g_string_append_unichar(encoded, code_point);
    if (encoded->len == 1) {
        return true;
    }
    LoadedFace *loaded = &lettering->loaded[face];
    if (!loaded->is_opened) {
        loaded->converter = iconv_open(faces[face].charset, "UTF-8");
        loaded->is_opened = true;
    }
    char bytes[4];
    char *from = encoded->str;
    char *to = bytes;
    size_t left = encoded->len;
    size_t room = sizeof bytes;
    if (!converter_is_usable(loaded->converter) ||
        iconv(loaded->converter, &from, &left, &to, &room) != 0) {
        return false;
    }
    g_string_truncate(encoded, 0);
    g_string_append_len(encoded, bytes, (gssize)(sizeof bytes - room));
    return true;
}

static void line_add(Line *line, HPDF_Font font, const char *bytes, uint32_t code_point) {
    if (line->count == 0 || line->runs[line->count - 1].font != font) {
        line->runs = memory_reserve(line->runs, &line->capacity, line->count + 1, sizeof(Run));
        line->runs[line->count++] = (Run){.font = font, .bytes = g_string_new(NULL)};
    }
    Run *run = &line->runs[line->count - 1];
    const float width = (float)HPDF_Font_GetUnicodeWidth(font, (HPDF_UNICODE)code_point) / 1000;
    g_string_append(run->bytes, bytes);
    run->width += width;
    line->width += width;
}

static void line_add_character(Lettering *lettering, Line *line, uint32_t code_point,
                               bool is_bold) {
    g_autoptr(GString) encoded = g_string_new(NULL);
    HPDF_Font font = NULL;
    for (size_t face = 0; face < COUNT_OF(faces) && font == NULL; face++) {
        if (encode(lettering, face, code_point, encoded)) {
            font = load_font(lettering, face, is_bold);
        }
    }
    if (font != NULL) {
        line_add(line, font, encoded->str, code_point);
    } else {
        line_add(line, load_font(lettering, 0, is_bold), "?", '?');
    }
}

/* The characters from left to right, with Arabic letters joined. The caller frees them. */
static FriBidiChar *visual_order(const char *string, size_t *count) {
    const size_t length = strlen(string);
    FriBidiChar *logical = memory_allocate(length, sizeof(FriBidiChar));
    *count = 0;
    for (size_t at = 0; at < length;) {
        at += utf8_decode(string + at, length - at, &logical[(*count)++]);
    }
    FriBidiChar *visual = memory_copy(logical, *count, sizeof(FriBidiChar));
    FriBidiParType direction = FRIBIDI_PAR_ON;
    if (*count < length && fribidi_log2vis(logical, (FriBidiStrIndex)*count, &direction, visual,
                                           NULL, NULL, NULL) == 0) {
        memcpy(visual, logical, *count * sizeof(FriBidiChar));
    }
    free(logical);
    return visual;
}

static Line line_make(Lettering *lettering, const char *string, bool is_bold) {
    Line line = {0};
    size_t count = 0;
    FriBidiChar *characters = visual_order(string, &count);
    for (size_t at = 0; at < count; at++) {
        if (characters[at] != ZERO_WIDTH_FILLER) {
            line_add_character(lettering, &line, characters[at], is_bold);
        }
    }
    free(characters);
    return line;
}

static void line_free(Line *line) {
    for (size_t at = 0; at < line->count; at++) {
        text_free(line->runs[at].bytes);
    }
    free(line->runs);
}

float lettering_width(Lettering *lettering, const char *string, Style style) {
    Line line = line_make(lettering, string, style.is_bold);
    line_free(&line);
    return line.width * style.size;
}

void lettering_draw(Lettering *lettering, HPDF_Page page, HPDF_Point at, const char *string,
                    Style style) {
    static const float shifts[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5F, [ALIGN_RIGHT] = 1};
    Line line = line_make(lettering, string, style.is_bold);
    at.x -= shifts[style.alignment] * line.width * style.size;
    HPDF_Page_SetGrayFill(page, style.grey);
    HPDF_Page_BeginText(page);
    for (size_t index = 0; index < line.count; index++) {
        const Run *run = &line.runs[index];
        HPDF_Page_SetFontAndSize(page, run->font, style.size);
        HPDF_Page_TextOut(page, at.x, at.y, run->bytes->str);
        at.x += run->width * style.size;
    }
    HPDF_Page_EndText(page);
    line_free(&line);
}
