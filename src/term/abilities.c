/* TERM, the locale and COLORTERM. */
#include "term/abilities.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <term.h>
#include <unistd.h>

#include "base/text.h"
#include "sim/array.h"

bool terminal_is_dumb(const char *name)
{
    TERMINAL *const before = set_curterm(NULL);
    int found = 0; /* 1 with an error is a printer */
    const bool usable = setupterm(name, STDOUT_FILENO, &found) == OK;
    const char *move = usable ? tigetstr("cup") : NULL;
    const bool ansi = move && strncmp(move, "\033[", 2) == 0;

    if (cur_term)
        del_curterm(cur_term);
    set_curterm(before);
    return (found == 1 && !ansi) || strcmp(name, "dumb") == 0;
}

static const char *locale_name(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};

    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);

        if (name && *name)
            return name;
    }
    return "C";
}

static bool names_utf8(const char *codeset)
{
    return strncasecmp(codeset, "UTF-8", 5) == 0 || strncasecmp(codeset, "UTF8", 4) == 0;
}

bool locale_is_utf8(void)
{
    const char *name = locale_name(), *dot = strchr(name, '.');

    /* SSH often brings a locale that isn't installed. From macOS it is plain "UTF-8". */
    if (dot || !setlocale(LC_CTYPE, name))
        return names_utf8(dot ? dot + 1 : name);

    const bool utf8 = names_utf8(nl_langinfo(CODESET));

    text_use_utf8();
    return utf8;
}

/* tmux often goes by screen's name. */
static bool is_under_screen(void)
{
    const char *name = getenv("TERM");

    return getenv("STY") || (name && strncmp(name, "screen", 6) == 0 && !getenv("TMUX"));
}

bool colorterm_is_24bit(void)
{
    const char *value = getenv("COLORTERM");

    return value && !is_under_screen() &&
           (strcasecmp(value, "truecolor") == 0 || strcasecmp(value, "24bit") == 0);
}
