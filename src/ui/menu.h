/* A list to choose from, by keys or by mouse. It scrolls when it doesn't fit. */
#pragma once

#include "ui/widgets.h"

enum { MENU_ITEMS = 64 };

typedef struct {
    int id;
    char label[96];
    Phrase value;     /* at the right */
    const char *note; /* for the screen to show while this is selected; or NULL */
    uint32_t key;     /* chooses it at once; or 0 */
    bool disabled;    /* it can be selected, to read its note, but not chosen */
} MenuItem;

/* All zero is empty. Set `count` to 0 to fill it again; the selection stays. */
typedef struct {
    MenuItem items[MENU_ITEMS];
    int count, selected, first_shown;
    Rect area; /* where it was last drawn */
} Menu;

typedef enum { MENU_IDLE, MENU_CHOSEN, MENU_CANCELLED } MenuReply;

MenuItem *menu_add(Menu *menu, int id, const char *format, ...) PRINTF_LIKE(3);

/* The selected item. In an empty menu it is blank and disabled. */
const MenuItem *menu_current(const Menu *menu);
void menu_select(Menu *menu, int id);

MenuReply menu_handle(Menu *menu, const TermEvent *event);
void menu_draw(Menu *menu, Grid *grid, Rect area);

/* Takes `rows` and a rule off the bottom of `area`, for the selected item's note. */
void menu_draw_note(const Menu *menu, Grid *grid, Rect *area, int rows);

/* For Screen.toggles: in a menu, only the keys that move the selection repeat. */
bool menu_toggles(App *app, void *state, const TermEvent *event);
