/* The debugger's log pane: what has been typed and answered, wrapped and scrolled. */
#include "screens/debugger/log_pane.h"

#include <stdlib.h>
#include <string.h>

#include "base/clamp.h"
#include "base/text.h"

enum { MAX_BYTES = 1 << 20, LINE_OVERHEAD = 48, MAX_ROW = 2048, COLUMN_GAP = 2 };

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

void log_add(Log *log, Look look, const char *text)
{
    LIST_PUSH(&log->lines, (LogLine){memory_strdup(text), grid_text_width(text), look});
    log->bytes += strlen(text) + LINE_OVERHEAD;
    log->fresh++;
    if (log->bytes > MAX_BYTES)
        forget_oldest(log);
}

void log_add_columns(Log *log, char *const *words, size_t count, int width)
{
    char row[MAX_ROW] = "";
    size_t widest = 0;

    for (size_t i = 0; i < count; i++)
        widest = strlen(words[i]) > widest ? strlen(words[i]) : widest;

    const size_t columns = (size_t)width / (widest + COLUMN_GAP);

    for (size_t i = 0; i < count; i++) {
        const bool ends_row = columns < 2 || (i + 1) % columns == 0 || i + 1 == count;
        const size_t used = strlen(row);

        snprintf(row + used, sizeof row - used, "%-*s", ends_row ? 0 : (int)widest + COLUMN_GAP,
                 words[i]);
        if (ends_row) {
            log_add(log, LOOK_TEXT, row);
            row[0] = '\0';
        }
    }
}

void log_free(Log *log)
{
    for (size_t i = 0; i < log->lines.count; i++)
        free(log->lines.items[i].text);
    free(log->lines.items);
}

/* Where a line's later rows start: under the last of its columns that begins in the left half. */
static int indent_of(const LogLine *line, int width)
{
    int indent = 0;

    for (int at = 0; at < width / 2 && line->text[at] >= ' ' && line->text[at] <= '~'; at++) {
        if (at >= COLUMN_GAP && line->text[at] != ' ' &&
            strncmp(line->text + at - COLUMN_GAP, "  ", COLUMN_GAP) == 0)
            indent = at;
    }
    return indent;
}

static int rows_of(const LogLine *line, int width)
{
    int rows = 0;

    if (line->width <= width)
        return 1;

    const int later_width = width - indent_of(line, width);

    for (const char *text = line->text; *text; rows++)
        text_take_row(&text, rows ? later_width : width, NULL);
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
    for (const char *text = line->text; *text && row < area.height; row++) {
        const char *start = text;
        const int indent = start == line->text ? 0 : indent_of(line, area.width);
        const int length = text_take_row(&text, area.width - indent, NULL);

        if (row >= 0)
            grid_text(grid, area.x + indent, area.y + row, area.width - indent,
                      look_style(grid, line->look), "%.*s", length, start);
    }
}

void log_draw(Log *log, Grid *grid, Rect area)
{
    const int hidden = last_rows(log, log->lines.count, area.width) - area.height;

    log->scroll = clamp(log->scroll, 0, hidden > 0 ? hidden : 0);

    int row = area.height + log->scroll;

    for (size_t i = log->lines.count; i > 0 && row > 0; i--) {
        row -= rows_of(&log->lines.items[i - 1], area.width);
        draw_line(&log->lines.items[i - 1], grid, area, row);
    }
}
