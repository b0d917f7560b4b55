/* The kinds of row that the HUD is made of. */
#include "render/hud/panel.h"

#include <stdarg.h>
#include <string.h>

enum { NAME_WIDTH = 8, FIGURE_WIDTH = 7, DIGIT_WIDTH = 4, DIGIT_ROWS = 3 };

int panel_row(Panel *panel)
{
    if (panel->room.height <= 0)
        return -1;
    panel->room.height--;
    return panel->room.y++;
}

/* Returns the columns left before it. */
static int write_right(const Panel *panel, int y, Look look, const char *text)
{
    const int spare = panel->room.width - grid_text_width(text), indent = spare > 0 ? spare : 0;

    grid_text(panel->grid, panel->room.x + indent, y, panel->room.width,
              look_style(panel->grid, look), "%s", text);
    return indent;
}

void panel_pair(Panel *panel, Look left_look, const char *left, Look right_look, const char *format,
                ...)
{
    const int y = panel_row(panel);
    char right[PANEL_LINE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(right, sizeof right, format, arguments);
    va_end(arguments);
    grid_text(panel->grid, panel->room.x, y, write_right(panel, y, right_look, right) - !!*right,
              look_style(panel->grid, left_look), "%s", left);
}

void panel_gauge(Panel *panel, const char *name, Look bar, float share, const char *format, ...)
{
    const int y = panel->room.height > 0 ? panel->room.y : -1;
    const int indent = grid_text_width(name) < NAME_WIDTH ? NAME_WIDTH : grid_text_width(name) + 1;
    char figure[PANEL_LINE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(figure, sizeof figure, format, arguments);
    va_end(arguments);
    look_bar(panel->grid, panel->room.x + indent, y, panel->room.width - indent - FIGURE_WIDTH, bar,
             share);
    panel_pair(panel, LOOK_DIM, name, LOOK_TEXT, "%s", figure);
}

void panel_heading(Panel *panel, const char *name)
{
    if (panel->roomy)
        panel_row(panel);

    const Rect row = {panel->room.x, panel_row(panel), panel->room.width, 1};

    grid_fill(panel->grid, row, look_glyph(panel->grid, LOOK_RULE, 0),
              look_style(panel->grid, LOOK_RULE));
    if (*name)
        grid_text(panel->grid, row.x, row.y, row.width, look_style(panel->grid, LOOK_DIM), "%s ",
                  name);
}

void panel_big_number(Panel *panel, const char *name, const char *digits)
{
    static const char *const font[10][DIGIT_ROWS] = {
        {"█▀█", "█ █", "▀▀▀"}, {"▀█ ", " █ ", "▀▀▀"}, {"▀▀█", "█▀▀", "▀▀▀"}, {"▀▀█", " ▀█", "▀▀▀"},
        {"█ █", "▀▀█", "  ▀"}, {"█▀▀", "▀▀█", "▀▀▀"}, {"█▀▀", "█▀█", "▀▀▀"}, {"▀▀█", "  █", "  ▀"},
        {"█▀█", "█▀█", "▀▀▀"}, {"█▀█", "▀▀█", "▀▀▀"},
    };
    static const char *const colon[DIGIT_ROWS] = {" ▄ ", " ▄ ", "   "};
    const int count = (int)strlen(digits), indent = panel->room.width - count * DIGIT_WIDTH + 1;
    Style style = look_style(panel->grid, LOOK_TITLE);

    if (!panel->roomy || panel->grid->ascii || indent < NAME_WIDTH || digits[0] == '-') {
        panel_pair(panel, LOOK_DIM, name, LOOK_STRONG, "%s", digits);
        return;
    }
    style.attributes = ATTR_NONE;
    for (int row = 0; row < DIGIT_ROWS; row++) {
        const int y = panel_row(panel);

        if (row == 1)
            grid_text(panel->grid, panel->room.x, y, indent, look_style(panel->grid, LOOK_DIM),
                      "%s", name);
        for (int i = 0; i < count; i++) {
            const unsigned digit = (unsigned)(digits[i] - '0');

            grid_text(panel->grid, panel->room.x + indent + i * DIGIT_WIDTH, y, DIGIT_WIDTH, style,
                      "%s", digit < 10 ? font[digit][row] : colon[row]);
        }
    }
}
