/* The debugger's log pane: what has been typed and answered, wrapped and scrolled. */
#include "screens/debugger/log_pane.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/status.h"
#include "base/text.h"

enum { MAX_BYTES = 1 << 20, LINE_OVERHEAD = 48, MAX_ADDED = 2048 };

static void forget_oldest(Log *log)
{
    size_t gone = 0;

    for (; log->bytes > MAX_BYTES / 2 && gone + 1 < log->lines.count; gone++) {
        log->bytes -= strlen(log->lines.items[gone].text) + LINE_OVERHEAD;
        free(log->lines.items[gone].text);
    }
    log->lines.count -= gone;
    memmove(log->lines.items, log->lines.items + gone, log->lines.count * sizeof(LogLine));
}

static void add_line(Log *log, Look look, const char *text)
{
    LIST_PUSH(&log->lines, (LogLine){memory_strdup(text), grid_text_width(text), look});
    log->bytes += strlen(text) + LINE_OVERHEAD;
    log->fresh++;
    if (log->bytes > MAX_BYTES)
        forget_oldest(log);
}

void log_add(Log *log, Look look, const char *format, ...)
{
    char text[MAX_ADDED];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    add_line(log, look, text);
}

static ssize_t take_bytes(Log *log, Look look, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        LIST_PUSH(&log->partial, bytes[i] == '\n' ? '\0' : bytes[i]);
        if (bytes[i] == '\n') {
            add_line(log, strncmp(log->partial.items, "note: ", 6) ? look : LOOK_INFO,
                     log->partial.items);
            log->partial.count = 0;
        }
    }
    return (ssize_t)size;
}

static ssize_t take_output(void *log, const char *bytes, size_t size)
{
    return take_bytes(log, LOOK_TEXT, bytes, size);
}

static ssize_t take_error(void *log, const char *bytes, size_t size)
{
    return take_bytes(log, LOOK_BAD, bytes, size);
}

void log_open(Log *log)
{
    log->out = fopencookie(log, "w", (cookie_io_functions_t){.write = take_output});
    log->err = fopencookie(log, "w", (cookie_io_functions_t){.write = take_error});
    if (!log->out || !log->err) {
        text_complain("out of memory");
        exit(STATUS_BAD_INPUT);
    }
}

void log_close(Log *log)
{
    fclose(log->out);
    fclose(log->err);
    for (size_t i = 0; i < log->lines.count; i++)
        free(log->lines.items[i].text);
    free(log->lines.items);
    free(log->partial.items);
}

/* Where the row that starts at `text` ends: after a space, if the line must be broken. */
static const char *row_end(const char *text, int width)
{
    const char *after_space = NULL;

    for (int column = 0; *text && column < width; column++) {
        if (text_next(&text) == ' ' && column > width / 2)
            after_space = text;
    }
    return *text && after_space ? after_space : text;
}

static int rows_of(const LogLine *line, int width)
{
    int rows = 1;

    for (const char *text = line->text; line->width > width && *(text = row_end(text, width));)
        rows++;
    return rows;
}

static int last_rows(const Log *log, size_t lines, int width)
{
    int rows = 0;

    for (size_t i = log->lines.count; i > 0 && lines > 0; i--, lines--)
        rows += rows_of(&log->lines.items[i - 1], width);
    return rows;
}

int log_fresh_rows(const Log *log, int width)
{
    return last_rows(log, log->fresh, width);
}

/* The line starts at `row` of the area, which may be above it. */
static void draw_line(const LogLine *line, Grid *grid, Rect area, int row)
{
    for (const char *text = line->text, *end; *text && row < area.height; text = end, row++) {
        end = row_end(text, area.width);
        if (row >= 0)
            grid_text(grid, area.x, area.y + row, area.width, look_style(grid, line->look), "%.*s",
                      (int)(end - text), text);
    }
}

void log_draw(Log *log, Grid *grid, Rect area)
{
    const int hidden = last_rows(log, log->lines.count, area.width) - area.height;

    log->scroll = log->scroll > hidden ? hidden : log->scroll;
    log->scroll = log->scroll < 0 ? 0 : log->scroll;

    int row = area.height + log->scroll;

    for (size_t i = log->lines.count; i > 0 && row > 0; i--) {
        row -= rows_of(&log->lines.items[i - 1], area.width);
        draw_line(&log->lines.items[i - 1], grid, area, row);
    }
}
