/* Text, panels, hints and tabs. */
#include "ui/widgets.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "render/color.h"
#include "ui/app.h"

enum { KEY_BEGINS = U'«', KEY_ENDS = U'»', GAP = 2 };

/* With no grid, this only measures. */
static int flow(Grid *grid, Rect area, Look look, const char *text)
{
    static const wchar_t marks[] = {KEY_BEGINS, KEY_ENDS, 0};
    Look current = look;
    int y = 0;

    for (; *text; y++) {
        const char *row = text, *end = row + text_take_row(&text, area.width, marks);

        for (int x = area.x; grid && y < area.height && row < end;) {
            const uint32_t glyph = text_next(&row);

            if (glyph == KEY_BEGINS || glyph == KEY_ENDS)
                current = glyph == KEY_BEGINS ? LOOK_ACCENT : look;
            else
                grid_put(grid, x++, area.y + y, glyph, look_style(grid, current));
        }
    }
    return y;
}

int ui_paragraph(Grid *grid, Rect area, Look look, const char *format, ...)
{
    char text[NOTICE_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return flow(grid, area, look, text);
}

int ui_rows(int width, const char *text)
{
    return flow(NULL, (Rect){.width = width}, LOOK_TEXT, text);
}

void ui_centred(Grid *grid, Rect area, int row, Look look, const char *format, ...)
{
    char text[256];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    const int spare = area.width - grid_text_width(text);

    grid_text(grid, area.x + (spare > 0 ? spare / 2 : 0), area.y + row, area.width,
              look_style(grid, look), "%s", text);
}

void ui_pair(Grid *grid, Rect area, int row, const char *label, Look look, const char *value)
{
    const int width = grid_text_width(value);

    grid_text(grid, area.x, area.y + row, area.width - width - (width > 0),
              look_style(grid, LOOK_DIM), "%s", label);
    grid_text(grid, area.x + area.width - width, area.y + row, width, look_style(grid, look), "%s",
              value);
}

void ui_rule(Grid *grid, Rect area, int row)
{
    grid_fill(grid, (Rect){area.x, area.y + row, area.width, 1}, look_glyph(grid, LOOK_RULE, 0),
              look_style(grid, LOOK_RULE));
}

void ui_heading(Grid *grid, Rect area, const char *name)
{
    ui_rule(grid, area, 0);
    grid_text(grid, area.x, area.y, area.width, look_style(grid, LOOK_DIM), "%s ", name);
}

Rect ui_take_left(Rect *area, int columns)
{
    const Rect taken = {area->x, area->y, columns, area->height};

    area->x += columns + GAP;
    area->width -= columns + GAP;
    return taken;
}

Rect ui_take_top(Rect *area, int rows)
{
    area->y += rows;
    area->height -= rows;
    return (Rect){area->x, area->y - rows, area->width, rows};
}

Rect ui_take_bottom(Rect *area, int rows)
{
    area->height -= rows;
    return (Rect){area->x, area->y + area->height, area->width, rows};
}

Rect ui_panel(Grid *grid, Rect box, const char *title)
{
    grid_box(grid, box, look_style(grid, LOOK_BORDER));
    if (*title)
        grid_text(grid, box.x + 2, box.y, box.width - 4, look_style(grid, LOOK_TITLE), " %s ",
                  title);
    return (Rect){box.x + 2, box.y + 1, box.width - 4, box.height - 2};
}

Color ui_shade(const Grid *grid, Color color, float brightness)
{
    return grid->colors == COLORS_24BIT ? color_from_rgb(rgb_scale(color_rgb(color), brightness))
                                        : color;
}

/* Colours are kept where there are enough of them. */
static Style dimmed(const Grid *grid, Style style, Style faint)
{
    const float brightness = 0.4f;

    if (grid->colors != COLORS_24BIT)
        return faint;
    style.ink = ui_shade(grid, style.ink, brightness);
    if (style.paper != faint.paper)
        style.paper = ui_shade(grid, style.paper, brightness);
    return style;
}

Rect ui_dialog(Grid *grid, int width, int height, const char *title)
{
    const Style faint = look_style(grid, LOOK_RULE);

    for (int i = 0; i < grid->width * grid->height; i++)
        grid->cells[i].style = dimmed(grid, grid->cells[i].style, faint);
    width = width < grid->width ? width : grid->width;
    height = height < grid->height ? height : grid->height;

    const Rect box = {(grid->width - width) / 2, (grid->height - height) / 2, width, height};

    grid_fill(grid, (Rect){box.x - 1, box.y, width + 2, height}, ' ', faint);
    return ui_panel(grid, box, title);
}

/* Of a pair such as "←→" or "[]", the hint's key is the second. This is the first; or 0. */
static uint32_t opposite_key(const Hint *hint)
{
    const char *keys = hint->keys;
    const uint32_t first = hint->key && keys && grid_text_width(keys) == 2 ? text_next(&keys) : 0;

    return first == U'←' ? TERM_KEY_LEFT : first;
}

/* With no grid, this only measures. */
static int flow_hints(App *app, Grid *grid, Rect area, const Hint *hints, int count)
{
    int x = 0, y = 0;

    for (const Hint *hint = hints; hint < hints + count; hint++) {
        if (!hint->label || (!hint->key && !hint->keys))
            continue;

        const Phrase keys = phrase(
            "%s", hint->keys ? hint->keys
                             : key_label(app->on_pad ? pad_key_for(hint->key) : hint->key).text);
        const int width = grid_text_width(keys.text) + 1 + grid_text_width(hint->label);

        if (x > 0 && x + width > area.width) {
            x = 0;
            y++;
        }
        if (grid) {
            const Rect place = {area.x + x, area.y + y, width, 1};

            ui_paragraph(grid, place, LOOK_DIM, app->guarded ? "%s %s" : "«%s» %s", keys.text,
                         hint->label);
            app_hotspot(app, (Rect){place.x, place.y, 1, 1}, opposite_key(hint));
            app_hotspot(app, place, hint->key);
        }
        x += width + GAP;
    }
    return y + (x > 0);
}

void ui_hints(App *app, Grid *grid, Rect *area, const Hint *hints, int count)
{
    const Rect rows = ui_take_bottom(area, flow_hints(app, NULL, *area, hints, count));

    if (app_on_top(app))
        flow_hints(app, grid, rows, hints, count);
}

void ui_tabs(App *app, Grid *grid, Rect *area, const char *const *titles, int count, int current)
{
    const Rect rows = ui_take_top(area, 2);
    int x = rows.x;

    for (int tab = 0; tab < count; tab++) {
        const Style style = look_style(grid, tab == current ? LOOK_STATUS : LOOK_DIM);
        const int width =
            grid_text(grid, x, rows.y, rows.x + rows.width - x, style, " %s ", titles[tab]);

        app_hotspot(app, (Rect){x, rows.y, width, 1}, (uint32_t)('1' + tab));
        x += width + 1;
    }
    ui_rule(grid, rows, 1);
}

int ui_tab_after(const TermEvent *event, int count, int current)
{
    const uint32_t key = ui_choice(event);

    if (key >= '1' && key < '1' + (uint32_t)count)
        return (int)key - '1';
    if (key == TERM_KEY_LEFT || (key == TERM_KEY_TAB && event->modifiers & MOD_SHIFT))
        return (current + count - 1) % count;
    return key == TERM_KEY_RIGHT || key == TERM_KEY_TAB ? (current + 1) % count : current;
}

uint32_t ui_key(const TermEvent *event)
{
    const bool down = event->kind == TERM_EVENT_KEY && event->stroke != STROKE_RELEASE;

    return down && !(event->modifiers & (MOD_CTRL | MOD_ALT)) ? event->key : 0;
}

uint32_t ui_choice(const TermEvent *event)
{
    return ui_key(event) && event->place >= '0' && event->place <= '9' ? event->place
                                                                       : ui_key(event);
}

Phrase ui_clock(int64_t ms, bool hundredths)
{
    const long long size = llabs(ms);
    const char *sign = ms < 0 ? "-" : "";

    if (hundredths)
        return phrase("%s%lld:%02lld.%02lld", sign, size / 60000, size / 1000 % 60,
                      size / 10 % 100);
    return phrase("%s%lld:%02lld", sign, size / 60000, size / 1000 % 60);
}

Phrase ui_ticks(int32_t ticks)
{
    return ui_clock((int64_t)ticks * 1000 / TICKS_PER_SECOND, false);
}
