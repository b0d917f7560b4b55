/* A dialog with two answers. */
#include "ui/question.h"

#include "ui/app.h"
#include "ui/menu.h"

typedef struct {
    Question question;
    Menu menu;
} Asking;

static void add_answer(Menu *menu, bool is_yes, const char *label)
{
    MenuItem *item = menu_add(menu, is_yes, "%s", label);

    item->key = is_yes ? 'y' : 'n';
    item->value = phrase("%c", (char)item->key);
}

static void question_open(App *app, void *state, const void *argument)
{
    Asking *asking = state;

    (void)app;
    asking->question = *(const Question *)argument;
    *asking->question.answer = false;
    add_answer(&asking->menu, false, asking->question.no);
    add_answer(&asking->menu, true, asking->question.yes);
}

static void question_handle(App *app, void *state, const TermEvent *event)
{
    Asking *asking = state;
    const MenuReply reply = menu_handle(&asking->menu, event);

    if (reply == MENU_IDLE)
        return;
    *asking->question.answer = reply == MENU_CHOSEN && menu_current(&asking->menu)->id;
    app_pop(app);
}

static void question_draw(App *app, void *state, Grid *grid)
{
    enum { WIDTH = 48 };
    Asking *asking = state;
    const Question *question = &asking->question;
    Rect room = ui_dialog(grid, WIDTH, ui_rows(WIDTH - 4, question->text) + 7, question->title);

    (void)app;
    ui_take_top(&room, 1);
    ui_take_top(&room, ui_paragraph(grid, room, LOOK_TEXT, "%s", question->text) + 1);
    menu_draw(&asking->menu, grid, room);
}

const Screen question_screen = {
    .state_size = sizeof(Asking),
    .overlay = true,
    .open = question_open,
    .toggles = menu_toggles,
    .handle = question_handle,
    .draw = question_draw,
};
