/* Cells of comma-separated values. */
#include "base/csv.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

/* Spreadsheets pass over leading blanks, and read a signed number as that number. */
static bool looks_like_formula(const char *text)
{
    char *end;

    text += strspn(text, " ");
    strtod(text, &end);

    const bool number = end != text && !*end && !text[strspn(text, "+-.0123456789eE")];

    return *text && strchr("=+-@", *text) && !number;
}

void csv_text(FILE *out, const char *text)
{
    char *plain = memory_strdup(text);

    text_make_plain(plain);

    /* In some countries, cells are split at semicolons. */
    const char *quote = strpbrk(plain, ",\";") ? "\"" : "";

    fprintf(out, "%s%s", quote, looks_like_formula(plain) ? "'" : "");
    for (const char *at = plain; *at; at++) {
        if (*at == '"')
            fputc('"', out);
        fputc(*at, out);
    }
    fputs(quote, out);
    free(plain);
}
