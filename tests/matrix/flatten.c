/* flatten FILE...: prints captures as lines for stepper.c, with a check at each checkpoint. */
#include <stdlib.h>

#include "base/text.h"
#include "capture/compare.h"

static void flatten_tick(const Timeline *timeline, int32_t tick)
{
    const TimedEdit *entry;
    char line[EDIT_LINE_SIZE];

    for (size_t i = 0; (entry = timeline_edit(timeline, tick, i)); i++) {
        edit_format(&entry->edit, line);
        printf("edit %s\n", line);
    }
    for (int player = 0; player < SIM_MAX_PLAYERS; player++) {
        const SimInput now = timeline_input(timeline, player, tick);
        const SimInput before = timeline_input(timeline, player, tick - 1);

        if (!timeline_same_input(&now, &before)) {
            printf("input %d %d %d %d %a %a %a %a\n", player, now.keys, now.move, now.aim,
                   (double)now.move_x, (double)now.move_y, (double)now.aim_x, (double)now.aim_y);
        }
    }
    puts("step");
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        Capture capture;
        SimError error;
        const SimSettings *s = &capture.timeline.settings;

        if (!capture_read(&capture, argv[i], READ_STRICT, &error)) {
            text_complain("%s", error.text);
            return EXIT_FAILURE;
        }
        printf("start %d %u %d %d %d %d %d %d\n", s->mode, s->seed, s->quest, s->players,
               s->retries, s->unlocked, s->unlocked_hardcore, s->hardcore);
        for (int32_t tick = 0; tick < capture.duration; tick++) {
            if (capture_checkpoint_at(&capture, tick, 0))
                printf("check %s\n", argv[i]);
            flatten_tick(&capture.timeline, tick);
        }
        printf("check %s\n", argv[i]);
        capture_free(&capture);
    }
    return EXIT_SUCCESS;
}
