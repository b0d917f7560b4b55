/* Showing what others say, muting them, and typing an answer. A message is only ever plain text. */
#include "screens/live/talk.h"

#include <string.h>
#include <strings.h>
#include <sys/param.h>
#include <wchar.h>
#include <wctype.h>

#include "screens/live/company.h"
#include "sim/array.h"
#include "ui/app.h"

enum { FRESH_US = 10000000, FRESH_ROWS = 4, HISTORY_ROWS = 8, LINE_WIDTH = 78 };

typedef struct {
    Venue *venue;
    char line[MESSAGE_SIZE];
} Talk;

/* The place of a name among the muted, or of a free place for ""; or NULL. */
static const char *find_muted(const Choices *choices, const char *name)
{
    for (int i = 0; i < COUNT_OF(choices->muted); i++) {
        if (!strcasecmp(choices->muted[i], name))
            return choices->muted[i];
    }
    return NULL;
}

static bool is_shown(const App *app, const Message *message)
{
    return !message->from[0] ||
           (app->settings.options[OPTION_MESSAGES] && !find_muted(&app->choices, message->from));
}

static Phrase words_of(const Message *message)
{
    return phrase("%s%s%s", message->from, message->from[0] ? ": " : "", message->text);
}

static uint32_t oldest_kept(const Chat *chat)
{
    return chat->count - MIN(chat->count, (uint32_t)CHAT_KEPT);
}

/* Takes its rows off the bottom of `area`, if they fit. */
static bool draw_message(Grid *grid, Rect *area, const Message *message)
{
    const Phrase words = words_of(message);
    int rows = 0;

    for (const char *rest = words.text; *rest; rows++)
        text_take_row(&rest, area->width, NULL);
    if (rows > area->height)
        return false;

    const Rect place = ui_take_bottom(area, rows);
    const char *rest = words.text;

    for (int row = 0; row < rows; row++) {
        const char *start = rest;
        const int length = text_take_row(&rest, area->width, NULL);

        grid_text(grid, place.x, place.y + row, place.width,
                  look_style(grid, message->from[0] ? LOOK_STRONG : LOOK_INFO), "%.*s", length,
                  start);
    }
    grid_text(grid, place.x, place.y, place.width, look_style(grid, LOOK_ACCENT), "%s",
              message->from);
    return true;
}

static void draw_messages(const App *app, Grid *grid, Rect area, const Chat *chat, int64_t since)
{
    for (uint32_t i = chat->count; i-- > oldest_kept(chat);) {
        const Message *message = &chat->lines[i % CHAT_KEPT].message;

        if (chat->lines[i % CHAT_KEPT].said_at <= since ||
            (is_shown(app, message) && !draw_message(grid, &area, message)))
            return;
    }
}

void talk_draw(const App *app, Grid *grid, Rect area, const Chat *chat)
{
    ui_take_bottom(&area, 1);
    draw_messages(app, grid,
                  (Rect){area.x + 1, area.y + area.height - FRESH_ROWS, area.width - 2, FRESH_ROWS},
                  chat, clock_now() - FRESH_US);
}

void talk_await_fading(const Chat *chat, int64_t *redraw_at)
{
    for (uint32_t i = oldest_kept(chat); i < chat->count; i++) {
        const int64_t fades_at = chat->lines[i % CHAT_KEPT].said_at + FRESH_US;

        if (fades_at > clock_now())
            *redraw_at = clock_sooner(*redraw_at, fades_at);
    }
}

void talk_notify(App *app, const Chat *chat, uint32_t seen)
{
    for (uint32_t i = MAX(seen, oldest_kept(chat)); i < chat->count; i++) {
        const Message *message = &chat->lines[i % CHAT_KEPT].message;

        if (is_shown(app, message))
            app_notify(app, "%s", words_of(message).text);
    }
}

/* Puts `name` in the place of `old` among the muted. */
static bool exchange_muted(Choices *choices, const char *old, const char *name)
{
    char *place = (char *)find_muted(choices, old);

    if (place)
        snprintf(place, PLAYER_NAME_SIZE, "%.*s", PLAYER_NAME_SIZE - 1, name);
    return place != NULL;
}

static void mute(App *app, const char *name)
{
    if (find_muted(&app->choices, name) || exchange_muted(&app->choices, "", name))
        app_notify(app, "%s is muted until you quit.", name);
    else
        app_notify(app, "No more can be muted. /off stops every message.");
}

static void unmute(App *app, const char *name)
{
    exchange_muted(&app->choices, name, "");
    app_notify(app, "%s can be heard.", name);
}

static void switch_messages(App *app, bool on)
{
    if (app->settings.options[OPTION_MESSAGES] != on)
        settings_turn(&app->settings, &app->store, OPTION_MESSAGES, 1);
    app_notify(app, "%s",
               on ? "Messages are on." : "Messages are off. Options turns them on again.");
}

static void obey(App *app, char *line)
{
    const char *word = strsep(&line, " ");
    const char *name = line ? line + strspn(line, " ") : "";

    if (!strcasecmp(word, "/mute") && *name)
        mute(app, name);
    else if (!strcasecmp(word, "/unmute") && *name)
        unmute(app, name);
    else if (!strcasecmp(word, "/off") || !strcasecmp(word, "/on"))
        switch_messages(app, !strcasecmp(word, "/on"));
    else
        app_notify(app, "Not sent. The commands are /mute NAME, /unmute NAME, /off and /on.");
}

static void submit(App *app, Talk *talk)
{
    char *line = talk->line + strspn(talk->line, " ");

    while (text_ends_with(line, " "))
        text_drop_last(line);
    if (*line == '/')
        obey(app, line);
    else if (*line && !app->settings.options[OPTION_MESSAGES])
        app_notify(app, "Not sent: your messages are off. /on turns them on.");
    else if (*line)
        talk->venue->kind->say(talk->venue, line);
}

static void type(Talk *talk, uint32_t character)
{
    const Phrase added = phrase("%lc", (wint_t)(iswprint(character) ? character : ' '));
    const size_t length = strlen(talk->line);

    if (length + strlen(added.text) < sizeof talk->line)
        memcpy(talk->line + length, added.text, strlen(added.text) + 1);
}

static void talk_screen_open(App *app, void *state, const void *argument)
{
    (void)app;
    ((Talk *)state)->venue = *(Venue *const *)argument;
    term_want_releases(false);
}

/* A paste is typed but for its line ends, so it sends nothing. */
static void talk_handle(App *app, void *state, const TermEvent *event)
{
    Talk *talk = state;
    const uint32_t key = ui_key(event);

    if (pad_has_gone(event) && venue_allows(talk->venue, REQUEST_PAUSE))
        venue_ask(talk->venue, REQUEST_PAUSE, 0);
    if (key == TERM_KEY_ENTER)
        submit(app, talk);
    if (key == TERM_KEY_ENTER || key == TERM_KEY_ESCAPE)
        app_pop(app);
    else if (key == TERM_KEY_BACKSPACE)
        text_drop_last(talk->line);
    else if (control_key(event) == 'u')
        talk->line[0] = '\0';
    else if (key && event->text)
        type(talk, event->text);
    for (const char *rest = event->paste; rest && *rest;)
        type(talk, text_next(&rest));
}

static bool talk_toggles(App *app, void *state, const TermEvent *event)
{
    (void)app, (void)state;
    return event->key == TERM_KEY_ENTER || event->key == TERM_KEY_ESCAPE;
}

/* A long line shows its end. */
static void draw_line(Grid *grid, Rect row, const char *line)
{
    while (grid_text_width(line) > row.width - 3)
        text_next(&line);
    grid_fill(grid, row, ' ', look_style(grid, LOOK_STATUS));
    grid->cursor_x = row.x + grid_text(grid, row.x, row.y, row.width, look_style(grid, LOOK_STATUS),
                                       "> %s", line);
    grid->cursor_y = row.y;
}

static int rows_of_history(const Chat *chat)
{
    return (int)MIN(chat->count + (chat->count > 0), (uint32_t)HISTORY_ROWS);
}

static void talk_screen_draw(App *app, void *state, Grid *grid)
{
    static const Hint hints[] = {
        {TERM_KEY_ENTER, "send", NULL},
        {TERM_KEY_ESCAPE, "cancel", NULL},
        {0, "NAME", "/mute"},
        {0, "no messages", "/off"},
    };
    const Talk *talk = state;
    const HostStatus *status = &talk->venue->status;
    const int height = rows_of_history(talk->venue->chat) + 4;
    const Phrase title = phrase("To %s%s%s", company_players(status).text,
                                status->watchers ? ", " : "", status->watching);
    Rect room = ui_panel(
        grid, (Rect){(grid->width - LINE_WIDTH) / 2, grid->height - height, LINE_WIDTH, height},
        title.text);

    ui_hints(app, grid, &room, hints, COUNT_OF(hints));
    draw_line(grid, ui_take_bottom(&room, 1), talk->line);
    draw_messages(app, grid, room, talk->venue->chat, 0);
}

static const Screen talk_screen = {
    .state_size = sizeof(Talk),
    .overlay = true,
    .is_aside = true,
    .takes_paste = true,
    .open = talk_screen_open,
    .toggles = talk_toggles,
    .handle = talk_handle,
    .draw = talk_screen_draw,
};

/* Enter is taken in Typ-o, and on a shared keyboard. */
uint32_t talk_key(const App *app, const Venue *venue)
{
    const bool shares = run_world(venue->run)->settings.players > 1 && !venue->status.invited;
    const bool needs_enter = venue->role == ROLE_HOST && (shares || venue->status.mode == SIM_TYPO);
    const uint32_t key = app_key(app, ACTION_CHAT);

    if (!company_is_present(venue) || !app->settings.options[OPTION_MESSAGES] ||
        app->host.is_silent)
        return 0;
    return key == TERM_KEY_ENTER && needs_enter
               ? keymap_key(&app->settings.keymap, 0, ACTION_CHAT, 1)
               : key;
}

bool talk_open(App *app, Venue *venue)
{
    const bool opens = company_is_present(venue) && !app->host.is_silent;

    if (opens)
        app_push(app, &talk_screen, &venue);
    return opens;
}
