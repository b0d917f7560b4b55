/* The seat of someone at this terminal. */
#include "play/seat.h"

static SimInput local_input(void *source, const World *world, int player)
{
    LocalPlayer *local = source;

    return controls_input(&local->controls, world, player, local->view, local->snap);
}

InputSource seat_local(LocalPlayer *player)
{
    return (InputSource){local_input, player};
}
