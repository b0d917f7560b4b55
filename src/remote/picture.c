/* A frame's size goes before its cells if it has changed, which clears the picture, and after. */
#include "remote/picture.h"

#include <string.h>
#include <sys/param.h>

static void copy_cells(Grid *to, const Grid *from)
{
    grid_resize(to, from->width, from->height);
    memcpy(to->cells, from->cells, (size_t)from->width * (size_t)from->height * sizeof(Cell));
    to->cursor_x = from->cursor_x;
    to->cursor_y = from->cursor_y;
}

static bool differs(const Grid *grid, const Grid *sent, int x, int y)
{
    return memcmp(grid_cell(grid, x, y), grid_cell(sent, x, y), sizeof(Cell)) != 0;
}

static void put_row(Tunnel *tunnel, const Grid *grid, const Grid *sent, int y)
{
    for (int x = 0; x < grid->width; x++) {
        int count = MIN(SPAN_CELLS, grid->width - x);

        if (!differs(grid, sent, x, y))
            continue;
        while (!differs(grid, sent, x + count - 1, y))
            count--;

        Packet packet = {PACKET_CELLS, .span = {x, y, .count = count}};

        memcpy(packet.span.cells, grid_cell(grid, x, y), (size_t)count * sizeof(Cell));
        tunnel_put(tunnel, &packet);
        x += count - 1;
    }
}

void picture_put(Tunnel *tunnel, const Grid *grid, Grid *sent)
{
    const Packet frame = {PACKET_FRAME,
                          .frame = {grid->width, grid->height, MIN(grid->cursor_x, grid->width - 1),
                                    MIN(grid->cursor_y, grid->height - 1)}};

    if (sent->width != grid->width || sent->height != grid->height) {
        grid_resize(sent, grid->width, grid->height);
        memset(sent->cells, 0, (size_t)grid->width * (size_t)grid->height * sizeof(Cell));
        tunnel_put(tunnel, &frame);
    }
    for (int y = 0; y < grid->height; y++)
        put_row(tunnel, grid, sent, y);
    tunnel_put(tunnel, &frame);
    copy_cells(sent, grid);
}

void picture_take(Picture *picture, const Packet *packet)
{
    const Span *span = &packet->span;
    const Frame *frame = &packet->frame;
    Grid *coming = &picture->coming;

    if (packet->kind == PACKET_CELLS) {
        for (int i = 0; i < span->count; i++)
            grid_put(coming, span->x + i, span->y, span->cells[i].glyph, span->cells[i].style);
    } else if (frame->width != coming->width || frame->height != coming->height) {
        grid_resize(coming, frame->width, frame->height);
    } else {
        coming->cursor_x = frame->cursor_x;
        coming->cursor_y = frame->cursor_y;
        copy_cells(&picture->whole, coming);
    }
}

void picture_draw(const Picture *picture, Grid *grid)
{
    const Grid *whole = &picture->whole;

    for (int y = 0; y < whole->height; y++) {
        for (int x = 0; x < whole->width; x++)
            grid_put(grid, x, y, grid_cell(whole, x, y)->glyph, grid_cell(whole, x, y)->style);
    }
    if (whole->cells &&
        rect_holds((Rect){0, 0, grid->width, grid->height}, whole->cursor_x, whole->cursor_y)) {
        grid->cursor_x = whole->cursor_x;
        grid->cursor_y = whole->cursor_y;
    }
}

void picture_free(Picture *picture)
{
    grid_free(&picture->coming);
    grid_free(&picture->whole);
}
