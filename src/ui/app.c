/* The stack of screens, and the notices shown over it. */
#include "ui/app.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "ui/widgets.h"

enum { NOTICE_US = 2500000, NOTICE_US_PER_BYTE = 40000 };

static void *state_for(App *app, const Screen *screen)
{
    for (size_t i = 0; i < app->kept.count; i++) {
        if (app->kept.items[i].screen == screen)
            return app->kept.items[i].state;
    }

    void *state = memory_zeroed(screen->state_size + 1);

    if (screen->discard)
        LIST_PUSH(&app->kept, (Layer){.screen = screen, .state = state});
    return state;
}

void app_push(App *app, const Screen *screen, const void *argument)
{
    if (app->detour.take && app->detour.take(app->detour.context, screen, argument))
        return;

    Layer *const caller = app->calling;
    Layer *layer = memory_zeroed(sizeof *layer);

    for (Layer *below = app->top; below && !screen->overlay; below = below->beneath) {
        if (below->screen->hide)
            below->screen->hide(app, below->state);
    }
    *layer = (Layer){screen, state_for(app, screen), .beneath = app->top};
    app->top = app->calling = layer;
    app->hotspot_count = 0;
    app->changes++;
    app->arrived += screen->stray != NULL;
    term_want_releases(true);
    if (screen->open)
        screen->open(app, layer->state, argument);
    app->calling = caller;
}

void app_pop(App *app)
{
    app->calling->popped = true;
}

void app_pop_above(App *app)
{
    for (Layer *layer = app->top; layer != app->calling; layer = layer->beneath)
        layer->popped = true;
}

void app_quit(App *app)
{
    app->quitting = true;
}

bool app_on_top(const App *app)
{
    return app->calling == app->top;
}

bool app_in_view(const App *app)
{
    return app_on_top(app) || (app->top->screen->is_aside && app->top->beneath == app->calling);
}

Owner app_owner(App *app)
{
    return (Owner){&app->store, &app->profile, app->name, app->kiosk, app->settings.name};
}

/* Returns whether the top screen was among them. */
static bool close_popped(App *app)
{
    bool top_closed = false;

    for (Layer **link = &app->top; *link;) {
        Layer *layer = *link;

        if (!layer->popped && !app->quitting) {
            link = &layer->beneath;
            continue;
        }
        top_closed |= link == &app->top;
        app->calling = layer;
        if (layer->screen->close)
            layer->screen->close(app, layer->state);
        *link = layer->beneath;
        app->calling = NULL;
        if (!layer->screen->discard)
            free(layer->state);
        free(layer);
    }
    return top_closed;
}

void app_settle(App *app)
{
    while (close_popped(app) && app->top) {
        app->calling = app->top;
        app->hotspot_count = 0;
        app->changes++;
        term_want_releases(true);
        if (app->top->screen->resume)
            app->top->screen->resume(app, app->top->state);
    }
}

bool app_toggles(App *app, const TermEvent *event)
{
    const Layer *top = app->calling = app->top;

    return top->screen->toggles && top->screen->toggles(app, top->state, event);
}

bool app_stray(App *app, const TermEvent *event)
{
    const Layer *top = app->calling = app->top;

    return top->screen->stray && top->screen->stray(app, top->state, event);
}

/* A left click on a hotspot becomes its key. */
static TermEvent through_hotspots(const App *app, const TermEvent *event)
{
    if (event->kind != TERM_EVENT_MOUSE || event->button != BUTTON_LEFT ||
        event->stroke != STROKE_PRESS)
        return *event;
    for (int i = 0; i < app->hotspot_count; i++) {
        if (rect_holds(app->hotspots[i].area, event->x, event->y))
            return (TermEvent){.kind = TERM_EVENT_KEY, .key = app->hotspots[i].key};
    }
    return *event;
}

void app_handle(App *app, const TermEvent *event)
{
    const TermEvent meant = through_hotspots(app, event);
    const Layer *top = app->calling = app->top;

    if (top->screen->handle)
        top->screen->handle(app, top->state, &meant);
    app_settle(app);
}

bool app_advance(App *app, int64_t elapsed_us)
{
    bool moving = false;

    for (Layer *layer = app->top; layer; layer = layer->beneath) {
        app->calling = layer;
        moving |= layer->screen->advance && layer->screen->advance(app, layer->state, elapsed_us);
    }
    return moving;
}

bool app_update(App *app, int64_t elapsed_us)
{
    const Layer *top = app->calling = app->top;
    const unsigned changes = app->changes;
    const bool moving = top->screen->update && top->screen->update(app, top->state, elapsed_us);

    app_settle(app);
    return moving || changes != app->changes;
}

void app_await(App *app, Wait *wait)
{
    app->host.unlisted = !app->settings.options[OPTION_SPECTATORS];
    app->host.is_silent = app->kiosk && !app->settings.options[OPTION_KIOSK_MESSAGES];
    for (Layer *layer = app->top; layer; layer = layer->beneath) {
        app->calling = layer;
        if (layer->screen->await)
            layer->screen->await(app, layer->state, wait);
    }
    host_await(&app->host, wait);
    wait_until(wait, app->redraw_at > 0 ? app->redraw_at : CLOCK_NEVER);
}

bool app_serve(App *app, const Wait *wait)
{
    char *news = app->host.news.text;
    bool changed = host_serve(&app->host, wait) || *news;

    if (*news)
        app_notify(app, "%s", news);
    *news = '\0';
    changed |= app->redraw_at > 0 && clock_now() >= app->redraw_at;
    app->redraw_at = CLOCK_NEVER;
    if (app->host.is_superseded) {
        error_set(&app->farewell,
                  "you have logged in from another terminal, which has your run now");
        app_quit(app);
    }
    for (Layer *layer = app->top; layer; layer = layer->beneath) {
        app->calling = layer;
        changed |= layer->screen->serve && layer->screen->serve(app, layer->state, wait);
    }
    app_settle(app);
    return changed;
}

static void draw_layer(App *app, Layer *layer, Grid *grid)
{
    app->calling = layer;
    app->hotspot_count = 0;
    grid->cursor_x = grid->cursor_y = -1;
    layer->screen->draw(app, layer->state, grid);
}

static void draw_notice(const App *app, Grid *grid)
{
    const int width = grid->width - 2;
    const Rect band = {0, 0, grid->width, ui_rows(width, app->notice)};

    grid_fill(grid, band, ' ', look_style(grid, LOOK_ALERT));
    ui_paragraph(grid, (Rect){1, 0, width, band.height}, LOOK_ALERT, "%s", app->notice);
}

void app_draw(App *app, Grid *grid)
{
    Layer *ground = app->top;

    app->shows_sprites = grid_shows_sprites(grid);
    while (ground && ground->screen->overlay)
        ground = ground->beneath;
    if (ground && ground != app->top)
        draw_layer(app, ground, grid);
    if (app->top)
        draw_layer(app, app->top, grid);
    if (clock_now() >= app->notice_until)
        app->notice[0] = '\0';
    if (app->notice[0])
        draw_notice(app, grid);
}

void app_notify(App *app, const char *format, ...)
{
    char line[NOTICE_SIZE / 2];
    size_t used = strlen(app->notice);
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (strstr(app->notice, line))
        return;
    if (used >= NOTICE_SIZE / 8)
        used = 0;
    snprintf(app->notice + used, NOTICE_SIZE - used, "%s%s", used ? "\n" : "", line);
    app->notice_until = clock_now() + NOTICE_US + NOTICE_US_PER_BYTE * (int64_t)strlen(app->notice);
}

void app_fault(App *app, const char *text)
{
    app_notify(app, "%s", text);
    app->status = STATUS_BAD_INPUT;
    for (size_t i = 0; i < app->faults.count; i++) {
        if (!strcmp(app->faults.items[i], text))
            return;
    }
    if (app->faults.count == MAX_FAULTS)
        free(app->faults.items[--app->faults.count]);
    LIST_PUSH(&app->faults, memory_strdup(text));
}

void app_hotspot(App *app, Rect area, uint32_t key)
{
    if (key && app->hotspot_count < MAX_HOTSPOTS)
        app->hotspots[app->hotspot_count++] = (Hotspot){area, key};
}

uint32_t app_key(const App *app, Action action)
{
    const uint32_t button = app->on_pad ? keymap_button(&app->settings.keymap, 0, action, 0) : 0;

    return button ? button : keymap_key(&app->settings.keymap, 0, action, 0);
}

void app_end(App *app)
{
    for (size_t i = 0; i < app->faults.count; i++) {
        text_complain("%s", app->faults.items[i]);
        free(app->faults.items[i]);
    }
    for (size_t i = 0; i < app->kept.count; i++) {
        app->kept.items[i].screen->discard(app->kept.items[i].state);
        free(app->kept.items[i].state);
    }
    free(app->faults.items);
    free(app->kept.items);
}
