/* The grid of cells, and the few ways of marking it. */
#include "render/grid.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <wchar.h>

#include "base/memory.h"
#include "base/text.h"
#include "render/look.h"
#include "sim/array.h"

enum { TEXT_BYTES = 4096 };

static const struct {
    const uint_least32_t *glyphs;
    const char *ascii;
} folds[] = {
#include "data/folds.rows"
};

uint32_t glyph_in_ascii(uint32_t glyph)
{
    for (int row = 0; row < COUNT_OF(folds); row++) {
        for (const uint_least32_t *known = folds[row].glyphs; *known; known++) {
            if (*known == glyph)
                return (uint8_t)folds[row].ascii[0];
        }
    }
    return '?';
}

uint32_t grid_printable(const Grid *grid, uint32_t glyph)
{
    if (glyph >= ' ' && glyph <= '~')
        return glyph;
    if (grid->ascii)
        return glyph_in_ascii(glyph);
    return glyph != TEXT_INVALID && wcwidth((wchar_t)glyph) == 1 ? glyph : '?';
}

void grid_resize(Grid *grid, int width, int height)
{
    grid->width = width > 0 ? width : 0;
    grid->height = height > 0 ? height : 0;
    grid->cells =
        memory_resize(grid->cells, ((size_t)grid->width * grid->height + 1) * sizeof(Cell));
    grid_clear(grid);
}

void grid_clear(Grid *grid)
{
    grid_fill(grid, (Rect){0, 0, grid->width, grid->height}, ' ', look_style(grid, LOOK_TEXT));
    grid->cursor_x = grid->cursor_y = -1;
}

void grid_free(Grid *grid)
{
    free(grid->cells);
    *grid = (Grid){0};
}

void grid_put(Grid *grid, int x, int y, uint32_t glyph, Style style)
{
    if (rect_holds((Rect){0, 0, grid->width, grid->height}, x, y))
        *grid_cell(grid, x, y) = (Cell){grid_printable(grid, glyph), style};
}

Rect rect_overlap(Rect a, Rect b)
{
    const int left = MAX(a.x, b.x), right = MIN(a.x + a.width, b.x + b.width);
    const int top = MAX(a.y, b.y), bottom = MIN(a.y + a.height, b.y + b.height);

    return right > left && bottom > top ? (Rect){left, top, right - left, bottom - top} : (Rect){0};
}

Rect grid_clip(const Grid *grid, Rect area)
{
    return rect_overlap(area, (Rect){0, 0, grid->width, grid->height});
}

void grid_fill(Grid *grid, Rect area, uint32_t glyph, Style style)
{
    const Cell cell = {grid_printable(grid, glyph), style};

    area = grid_clip(grid, area);
    for (int i = 0; i < area.width; i++)
        *grid_cell(grid, area.x + i, area.y) = cell;
    for (int i = 1; i < area.height; i++)
        memcpy(grid_cell(grid, area.x, area.y + i), grid_cell(grid, area.x, area.y),
               area.width * sizeof cell);
}

void grid_box(Grid *grid, Rect area, Style style)
{
    const int right = area.x + area.width - 1, bottom = area.y + area.height - 1;

    if (area.width < 2 || area.height < 2)
        return;
    grid_fill(grid, area, U'─', style);
    grid_fill(grid, (Rect){area.x, area.y + 1, area.width, area.height - 2}, U'│', style);
    grid_fill(grid, (Rect){area.x + 1, area.y + 1, area.width - 2, area.height - 2}, ' ', style);
    grid_put(grid, area.x, area.y, U'┌', style);
    grid_put(grid, right, area.y, U'┐', style);
    grid_put(grid, area.x, bottom, U'└', style);
    grid_put(grid, right, bottom, U'┘', style);
}

int grid_text(Grid *grid, int x, int y, int width, Style style, const char *format, ...)
{
    char text[TEXT_BYTES];
    va_list arguments;
    int used = 0;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (const char *rest = text; *rest && used < width; used++)
        grid_put(grid, x + used, y, text_next(&rest), style);
    return used;
}

int grid_text_width(const char *text)
{
    int width = 0;

    for (; *text; width++)
        text_next(&text);
    return width;
}

void grid_print(const Grid *grid, FILE *out)
{
    for (int y = 0; y < grid->height; y++) {
        int end = grid->width;

        while (end > 0 && grid_cell(grid, end - 1, y)->glyph == ' ')
            end--;
        for (int x = 0; x < end; x++)
            fprintf(out, "%lc", (wint_t)grid_cell(grid, x, y)->glyph);
        fputc('\n', out);
    }
}
