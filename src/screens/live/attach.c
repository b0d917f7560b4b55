/* Beneath the debugger's screen, when its run is another terminal's: listening to that host. */
#include "debug/attachment.h"
#include "screens/screens.h"

typedef struct {
    Attachment *attachment;
} Attached;

static void attach_open(App *app, void *state, const void *argument)
{
    Attachment *attachment = ((Attached *)state)->attachment = *(Attachment *const *)argument;

    attachment->interrupt = term_interrupt_flag();
    app_push(app, &debug_screen,
             &(DebugRequest){.run = &attachment->follower.reader.run, .attachment = attachment});
}

static void attach_await(App *app, void *state, Wait *wait)
{
    (void)app;
    follower_await(&((Attached *)state)->attachment->follower, wait);
}

static bool attach_serve(App *app, void *state, const Wait *wait)
{
    Attachment *attachment = ((Attached *)state)->attachment;
    const bool changed = attachment_serve(attachment, wait);

    if (attachment->follower.is_gone)
        app_pop_above(app);
    return changed;
}

static void attach_resume(App *app, void *state)
{
    const Follower *follower = &((Attached *)state)->attachment->follower;

    if (follower->is_gone)
        app_fault(app, follower->why.text);
    app_pop(app);
}

static void attach_draw(App *app, void *state, Grid *grid)
{
    (void)app, (void)state, (void)grid;
}

const Screen attach_screen = {
    .state_size = sizeof(Attached),
    .open = attach_open,
    .draw = attach_draw,
    .await = attach_await,
    .serve = attach_serve,
    .resume = attach_resume,
};
