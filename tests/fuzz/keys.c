/* Whatever a terminal sends, the decoder yields only events that are safe to act on and to show. */
#include <stddef.h>
#include <stdlib.h>

#include "base/text.h"
#include "term/decoder.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check(const TermEvent *event)
{
    const bool control = event->text && (event->text < ' ' || event->text - 0x7f < 0x21);

    if (control || event->text >= TERM_KEY_UP || event->key > TERM_KEY_F12 ||
        event->place > TERM_KEY_F12 || event->x < 0 || event->y < 0 ||
        event->button > BUTTON_WHEEL_DOWN || (event->kind == TERM_EVENT_KEY && !event->key))
        abort();
}

static void check_all(Decoder *decoder)
{
    for (Token token; (token = decoder_next(decoder)).kind;) {
        if (token.kind == TOKEN_EVENT)
            check(&token.event);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Decoder decoder = {0};

    text_use_utf8();
    for (size_t i = 0; i < size; i++) {
        decoder_feed(&decoder, data[i]);
        check_all(&decoder);
    }
    decoder_expire(&decoder);
    check_all(&decoder);
    /* Nothing that came before can swallow the next key. */
    decoder_feed(&decoder, 'x');
    if (decoder_next(&decoder).event.key != 'x')
        abort();
    return 0;
}
