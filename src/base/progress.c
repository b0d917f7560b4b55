/* The line of progress. It needs only a carriage return, which every terminal has. */
#include "base/progress.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { LINE_COLUMNS = 80, BAR_COLUMNS = 24 };

static char shown[LINE_COLUMNS];

static void replace(const char *line)
{
    if (strcmp(line, shown) != 0)
        fprintf(stderr, "%-*s\r", (int)strlen(shown), line);
    snprintf(shown, sizeof shown, "%s", line);
}

int progress_columns(void)
{
    struct winsize size = {0};

    if (!isatty(STDERR_FILENO))
        return 0;
    ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    return size.ws_col > 0 ? size.ws_col : LINE_COLUMNS;
}

void progress_show(const char *format, ...)
{
    const int columns = progress_columns();
    char line[LINE_COLUMNS];
    va_list arguments;

    if (columns == 0)
        return;
    va_start(arguments, format);
    vsnprintf(line, columns < LINE_COLUMNS ? (size_t)columns : sizeof line, format, arguments);
    va_end(arguments);
    replace(line);
}

void progress_count(const char *activity, size_t done, size_t total)
{
    char bar[BAR_COLUMNS + 1] = "";

    memset(bar, '#', total ? done * BAR_COLUMNS / total : 0);
    progress_show("%s [%-*s] %zu of %zu", activity, BAR_COLUMNS, bar, done, total);
}

void progress_clear(void)
{
    replace("");
}
