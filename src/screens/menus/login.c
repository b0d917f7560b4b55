/* A kiosk's door: claim a name and be given its code, or come back with both. */
#include <string.h>

#include "screens/screens.h"
#include "sim/array.h"
#include "store/account.h"
#include "ui/widgets.h"

enum { CODE_TRIES = 3, UPGRADE_US = 250000 };

typedef enum { ASK_NAME, ASK_CODE, OFFER_NAME, SHOW_CODE } Step;

typedef struct {
    Step step;
    char name[PLAYER_NAME_SIZE], code[PLAYER_NAME_SIZE];
    Account account;
    int wrong_codes;
    SimError trouble;
} Login;

static void keep_quiet(void *context, const char *text)
{
    (void)context, (void)text;
}

/* Each visitor spares a moment to hash old accounts' codes, whose troubles are not theirs. */
static void login_open(App *app, void *state, const void *argument)
{
    Store others = app->store;

    (void)state, (void)argument;
    term_want_releases(false);
    others.complain = keep_quiet;
    accounts_upgrade(&others, clock_now() + UPGRADE_US);
}

static void become(App *app, const char *name, const char *code)
{
    SimError error;

    snprintf(app->name, sizeof app->name, "%s", name);
    snprintf(app->code, sizeof app->code, "%s", code);
    if (!settings_load(&app->settings, &app->store, &error))
        app_notify(app, "%s", error.text);
    profile_load(&app->store, &app->profile);
}

bool login_as(App *app, const char *name, const char *code)
{
    const bool is_guest = !name[0] || !strcasecmp(name, ANONYMOUS);
    Account account;

    if (is_guest)
        account_enter_as_guest(&app->store);
    else if (account_enter(&app->store, name, code, &account))
        account_upgrade(&app->store, name);
    else
        return false;
    become(app, is_guest ? ANONYMOUS : account.name, is_guest ? "" : code);
    return true;
}

static void let_in(App *app)
{
    app_pop(app);
    app_push(app, &title_screen, NULL);
}

static void submit_name(App *app, Login *login)
{
    if (!login->name[0] || !strcasecmp(login->name, ANONYMOUS)) {
        login_as(app, ANONYMOUS, "");
        let_in(app);
    } else {
        login->step = account_exists(&app->store, login->name) ? ASK_CODE : OFFER_NAME;
    }
}

static void submit_code(App *app, Login *login)
{
    if (login_as(app, login->name, login->code)) {
        let_in(app);
        return;
    }
    login->code[0] = '\0';
    error_set(&login->trouble, "That is not the code for this name.");
    if (++login->wrong_codes == CODE_TRIES) {
        app_fault(app, "too many wrong codes");
        app_quit(app);
    }
}

static void accept_code(App *app, const Account *account)
{
    become(app, account->name, account->code);
    let_in(app);
}

static void submit(App *app, Login *login)
{
    const int capacity = app->settings.options[OPTION_KIOSK_PLAYERS];

    login->trouble.text[0] = '\0';
    if (login->step == ASK_NAME)
        submit_name(app, login);
    else if (login->step == ASK_CODE)
        submit_code(app, login);
    else if (login->step == SHOW_CODE)
        accept_code(app, &login->account);
    else if (account_claim(&app->store, login->name, capacity, &login->account, &login->trouble))
        login->step = SHOW_CODE;
    else
        login->step = ASK_NAME;
}

/* What is being typed into, or NULL. */
static char *open_field(Login *login)
{
    return login->step == ASK_NAME ? login->name : login->step == ASK_CODE ? login->code : NULL;
}

static void type(Login *login, uint32_t character)
{
    char *field = open_field(login);
    const size_t length = strlen(field);

    if (character > TERM_KEY_BACKSPACE)
        error_set(&login->trouble, "Only Latin letters, digits, - and _ can be used. You may need "
                                   "to change your keyboard layout.");
    if (account_name_allows(character) && length + 1 < PLAYER_NAME_SIZE)
        memcpy(field + length, (char[]){(char)character, '\0'}, 2);
}

/* A paste is typed but for its line ends, so it submits nothing. */
static void edit(Login *login, const TermEvent *event)
{
    char *field = open_field(login);

    if (ui_key(event) == TERM_KEY_BACKSPACE && *field)
        field[strlen(field) - 1] = '\0';
    else if (ui_key(event))
        type(login, event->text);
    for (size_t i = 0; i < event->paste_length; i++)
        type(login, (unsigned char)event->paste[i]);
}

static void login_handle(App *app, void *state, const TermEvent *event)
{
    Login *login = state;
    const uint32_t key = ui_key(event);

    if (key == TERM_KEY_ENTER)
        submit(app, login);
    else if (key == TERM_KEY_ESCAPE && login->step == ASK_NAME)
        app_quit(app);
    else if (key == TERM_KEY_ESCAPE && login->step != SHOW_CODE)
        *login = (Login){.wrong_codes = login->wrong_codes};
    else if (open_field(login))
        edit(login, event);
}

/* A held Enter must not claim a name and then sweep its code off the screen. */
static bool login_toggles(App *app, void *state, const TermEvent *event)
{
    (void)app, (void)state;
    return event->key == TERM_KEY_ENTER || event->key == TERM_KEY_ESCAPE;
}

static void draw_field(Grid *grid, Rect row, const char *label, const char *text)
{
    const int x = row.x + grid_text(grid, row.x, row.y, row.width, look_style(grid, LOOK_STRONG),
                                    "%s ", label);

    grid_text(grid, x, row.y, PLAYER_NAME_SIZE + 1, look_style(grid, LOOK_STATUS), " %-*s",
              PLAYER_NAME_SIZE, text);
    grid->cursor_x = x + 1 + (int)strlen(text);
    grid->cursor_y = row.y;
}

static void draw_step(const Login *login, Grid *grid, Rect room)
{
    const Rect text = ui_take_top(&room, 4);

    if (login->step == ASK_NAME) {
        ui_paragraph(grid, text, LOOK_TEXT,
                     "Type a name, new or yours already, to keep your progress, your keys and an "
                     "unfinished run on this server. Leave it empty to play as a guest.");
        draw_field(grid, room, "Name", login->name);
    } else if (login->step == ASK_CODE) {
        ui_paragraph(grid, text, LOOK_TEXT,
                     "«%s» is taken. If it is yours, type the code that came with it.",
                     login->name);
        draw_field(grid, room, "Code", login->code);
    } else if (login->step == OFFER_NAME) {
        ui_paragraph(grid, text, LOOK_TEXT, "Nobody is called «%s» yet. Claim it?", login->name);
    } else {
        ui_paragraph(grid, text, LOOK_TEXT,
                     "«%s» is yours. Write this code down: you need it each time you come back, "
                     "and it will not be shown again.",
                     login->account.name);
        ui_centred(grid, room, 0, LOOK_ALERT, "  %s  ", login->account.code);
    }
    ui_paragraph(grid, (Rect){room.x, room.y + 2, room.width, 2}, LOOK_BAD, "%s",
                 login->trouble.text);
}

static void login_draw(App *app, void *state, Grid *grid)
{
    const Login *login = state;
    const char *escape = login->step == ASK_NAME ? "leave" : "another name";
    const Hint hints[] = {
        {TERM_KEY_ENTER, login->step == OFFER_NAME ? "claim it" : "go on", NULL},
        {TERM_KEY_ESCAPE, login->step == SHOW_CODE ? NULL : escape, NULL},
    };
    Rect room = ui_dialog(grid, 62, 14, "Welcome to Crimson");

    ui_take_top(&room, 1);
    ui_hints(app, grid, &room, hints, COUNT_OF(hints));
    ui_paragraph(grid, ui_take_bottom(&room, 1), LOOK_DIM,
                 "You are disconnected after %s without a key.",
                 ui_clock(1000LL * app->settings.options[OPTION_KIOSK_IDLE], false).text);
    ui_rule(grid, ui_take_bottom(&room, 1), 0);
    draw_step(login, grid, room);
}

const Screen login_screen = {
    .state_size = sizeof(Login),
    .takes_paste = true,
    .open = login_open,
    .toggles = login_toggles,
    .handle = login_handle,
    .draw = login_draw,
};
