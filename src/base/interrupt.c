/* Putting off a signal to end. */
#include "base/interrupt.h"

#include <stddef.h>

static volatile sig_atomic_t pending;

static void on_signal(int number)
{
    if (!pending || number != SIGINT) /* which a prompt forgets */
        pending = number;
}

volatile sig_atomic_t *interrupt_flag(void)
{
    return &pending;
}

volatile sig_atomic_t *interrupt_defer(void)
{
    const struct sigaction note = {.sa_handler = on_signal};
    struct sigaction hang_up;

    sigaction(SIGINT, &note, NULL);
    sigaction(SIGTERM, &note, NULL);
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) /* as by nohup */
        sigaction(SIGHUP, &note, NULL);
    return &pending;
}

void interrupt_deliver(void)
{
    if (!pending)
        return;
    signal((int)pending, SIG_DFL);
    raise((int)pending);
}
