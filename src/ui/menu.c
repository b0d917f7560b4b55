/* Moving through a list, and drawing it. */
#include "ui/menu.h"

#include <stdarg.h>

#include "sim/array.h"

MenuItem *menu_add(Menu *menu, int id, const char *format, ...)
{
    MenuItem *item = &menu->items[menu->count < MENU_ITEMS ? menu->count++ : MENU_ITEMS - 1];
    va_list arguments;

    *item = (MenuItem){.id = id};
    va_start(arguments, format);
    vsnprintf(item->label, sizeof item->label, format, arguments);
    va_end(arguments);
    return item;
}

const MenuItem *menu_current(const Menu *menu)
{
    static const MenuItem nothing = {.disabled = true};

    return menu->selected < menu->count ? &menu->items[menu->selected] : &nothing;
}

void menu_select(Menu *menu, int id)
{
    for (int i = 0; i < menu->count; i++) {
        if (menu->items[i].id == id)
            menu->selected = i;
    }
}

/* How far a key moves the selection. Movement keys work too, since a hand is already on them. */
static int stride(uint32_t key)
{
    static const struct {
        uint32_t key;
        int rows;
    } strides[] = {
        {TERM_KEY_UP, -1},
        {'w', -1},
        {'k', -1},
        {TERM_KEY_DOWN, 1},
        {'s', 1},
        {'j', 1},
        {TERM_KEY_PAGE_UP, -10},
        {TERM_KEY_PAGE_DOWN, 10},
        {TERM_KEY_HOME, -MENU_ITEMS},
        {TERM_KEY_END, MENU_ITEMS},
    };

    for (int i = 0; i < COUNT_OF(strides); i++) {
        if (strides[i].key == key)
            return strides[i].rows;
    }
    return 0;
}

bool menu_toggles(App *app, void *state, const TermEvent *event)
{
    (void)app, (void)state;
    return !stride(event->key) && !stride(event->place) && event->key != TERM_KEY_LEFT &&
           event->key != TERM_KEY_RIGHT;
}

static void move_to(Menu *menu, int index)
{
    index = index < menu->count ? index : menu->count - 1;
    menu->selected = index > 0 ? index : 0;
}

static MenuReply choose(const Menu *menu)
{
    return menu_current(menu)->disabled ? MENU_IDLE : MENU_CHOSEN;
}

static MenuReply handle_mouse(Menu *menu, const TermEvent *event)
{
    const int index = menu->first_shown + event->y - menu->area.y;

    if (event->stroke == STROKE_RELEASE)
        return MENU_IDLE;
    if (event->button == BUTTON_WHEEL_UP || event->button == BUTTON_WHEEL_DOWN) {
        move_to(menu, menu->selected + (event->button == BUTTON_WHEEL_UP ? -1 : 1));
        return MENU_IDLE;
    }
    if (!rect_holds(menu->area, event->x, event->y) || index >= menu->count)
        return MENU_IDLE;
    menu->selected = index;
    return event->button == BUTTON_LEFT && event->stroke == STROKE_PRESS ? choose(menu) : MENU_IDLE;
}

MenuReply menu_handle(Menu *menu, const TermEvent *event)
{
    const uint32_t key = ui_choice(event);
    const int rows = key && !stride(key) ? stride(event->place) : stride(key);

    if (event->kind == TERM_EVENT_MOUSE)
        return handle_mouse(menu, event);
    for (int i = 0; key && i < menu->count; i++) {
        if (menu->items[i].key == key) {
            menu->selected = i;
            return choose(menu);
        }
    }
    if (key == TERM_KEY_ENTER || key == ' ')
        return choose(menu);
    if (key == TERM_KEY_ESCAPE)
        return MENU_CANCELLED;
    if ((rows == 1 || rows == -1) && menu->count > 0)
        move_to(menu, (menu->selected + menu->count + rows) % menu->count);
    else
        move_to(menu, menu->selected + rows);
    return MENU_IDLE;
}

static void draw_item(Grid *grid, Rect row, const MenuItem *item, bool selected)
{
    const Look ordinary = item->disabled ? LOOK_DIM : LOOK_TEXT;
    const Look band = item->disabled ? LOOK_STATUS : LOOK_SELECTED;
    const Style style = look_style(grid, selected ? band : ordinary);
    const Style value = selected || item->disabled ? style : look_style(grid, LOOK_ACCENT);
    const int value_width = grid_text_width(item->value.text);

    grid_fill(grid, row, ' ', style);
    grid_text(grid, row.x, row.y, row.width, style, "%s %s", selected ? "▸" : " ", item->label);
    grid_text(grid, row.x + row.width - 1 - value_width, row.y, value_width, value, "%s",
              item->value.text);
}

static void scroll_to_selection(Menu *menu, int rows)
{
    if (menu->first_shown > menu->count - rows)
        menu->first_shown = menu->count > rows ? menu->count - rows : 0;
    if (menu->selected < menu->first_shown)
        menu->first_shown = menu->selected;
    if (menu->selected >= menu->first_shown + rows)
        menu->first_shown = menu->selected - rows + 1;
}

void menu_draw(Menu *menu, Grid *grid, Rect area)
{
    const Style more = look_style(grid, LOOK_ACCENT);

    menu->area = area;
    move_to(menu, menu->selected);
    scroll_to_selection(menu, area.height);
    for (int row = 0; row < area.height && menu->first_shown + row < menu->count; row++) {
        const int index = menu->first_shown + row;

        draw_item(grid, (Rect){area.x, area.y + row, area.width, 1}, &menu->items[index],
                  index == menu->selected);
    }
    if (menu->first_shown > 0)
        grid_put(grid, area.x + area.width, area.y, U'▲', more);
    if (menu->first_shown + area.height < menu->count)
        grid_put(grid, area.x + area.width, area.y + area.height - 1, U'▼', more);
}

void menu_draw_note(const Menu *menu, Grid *grid, Rect *area, int rows)
{
    const char *note = menu_current(menu)->note;

    ui_paragraph(grid, ui_take_bottom(area, rows), LOOK_INFO, "%s", note ? note : "");
    ui_rule(grid, ui_take_bottom(area, 1), 0);
}
