/*
 * Each packet's layout, which writing and reading both follow. It begins with a byte for its form.
 */
#include "remote/packet.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "input/pad.h"
#include "remote/codec.h"
#include "render/look.h"
#include "sim/array.h"

enum { LAST_CHARACTER = 0x10ffff, LAST_COLOR = COLOR_RGB | 0xffffff };

/* The records of every tick have short forms, after the packets' own. Others go as in a log. */
static const RecordKind short_records[] = {RECORD_CUT, RECORD_INPUT, RECORD_PLAYED, RECORD_HANDS};

enum { FORMS = PACKET_KINDS + COUNT_OF(short_records) };

Packet packet_remark(PacketKind kind, bool is_fault, const char *text)
{
    Packet packet = {kind, .remark.is_fault = is_fault};

    snprintf(packet.remark.text, REMARK_SIZE, "%.*s", REMARK_SIZE - 1, text);
    return packet;
}

/*
 * What follows a short record's tick: of an input, the parts that differ from that player's last.
 */
enum { SECOND = 1, KEYS = 2, MOVE = 4, AIM = 8, ASSISTED = 1, BOT = 2, MARKS = 16 };

static int marks_of(const PacketContext *context, const Record *record)
{
    if (record->kind == RECORD_CUT || record->kind == RECORD_PLAYED)
        return (record->assisted ? ASSISTED : 0) | (record->bot ? BOT : 0);

    const SimInput *input = &record->input, *last = &context->inputs[record->player];
    const SimInput moved = {last->keys,    input->move, last->aim,  input->move_x,
                            input->move_y, last->aim_x, last->aim_y};
    const SimInput aimed = {last->keys,   last->move,   last->aim,   last->move_x,
                            last->move_y, input->aim_x, input->aim_y};

    return record->player | (input->keys != last->keys || input->aim != last->aim ? KEYS : 0) |
           (timeline_same_input(&moved, last) ? 0 : MOVE) |
           (timeline_same_input(&aimed, last) ? 0 : AIM);
}

static void code_input(Codec *codec, PacketContext *context, Record *record, int parts)
{
    SimInput *input = &record->input;
    const SimInput *last = &context->inputs[parts & SECOND];

    record->player = parts & SECOND;
    if (!codec->out)
        *input = *last;
    if (parts & KEYS) {
        CODE_BELOW(codec, input->keys, SIM_KEY_CHEAT << 1);
        CODE(codec, input->aim, 0, SIM_AIM_MOUSE);
    }
    if (parts & MOVE) {
        CODE(codec, input->move, 0, SIM_MOVE_WALK_TO);
        input->move_x = codec_real(codec, input->move_x, last->move_x);
        input->move_y = codec_real(codec, input->move_y, last->move_y);
    }
    if (parts & AIM) {
        input->aim_x = codec_real(codec, input->aim_x, last->aim_x);
        input->aim_y = codec_real(codec, input->aim_y, last->aim_y);
    }
    context->inputs[record->player] = *input;
}

/* A near tick and its marks share a byte. */
static void code_short_record(Codec *codec, PacketContext *context, Record *record)
{
    int32_t head = (record->tick - context->tick) * MARKS + marks_of(context, record);
    const int marks = CODE(codec, head, -MAX_TICKS * MARKS, (MAX_TICKS + 1) * MARKS) & (MARKS - 1);

    record->tick = context->tick += (head - marks) / MARKS;
    codec_require(codec, record->tick >= 0 && record->tick <= MAX_TICKS);
    if (record->kind == RECORD_PLAYED) {
        record->assisted = marks & ASSISTED;
        if (marks & BOT)
            CODE_BELOW(codec, record->bot, 256);
    } else if (record->kind != RECORD_CUT) {
        code_input(codec, context, record, marks);
    }
}

static void code_record(Codec *codec, Packet *packet)
{
    const size_t size = (size_t)(codec->end - codec->at);
    size_t used = 0;

    if (codec->out) {
        record_write(codec->out, &packet->record);
        return;
    }
    codec->state =
        record_read(&(Buffer){(uint8_t *)codec->at, size, size}, &used, &packet->record, NULL);
    codec->at += used;
}

static void code_ping(Codec *codec, Packet *packet)
{
    CODE_WORD(codec, packet->ping.sent_ms);
    CODE_FLAG(codec, packet->ping.is_touched);
}

static void code_remark(Codec *codec, Packet *packet)
{
    CODE_FLAG(codec, packet->remark.is_fault);
    CODE_TEXT(codec, packet->remark.text);
}

static void code_turn(Codec *codec, Packet *packet)
{
    CODE_WORD(codec, packet->turn.number);
    CODE_BELOW(codec, packet->turn.role, ROLES);
    CODE_FLAG(codec, packet->turn.is_clients);
    codec_require(codec, !packet->turn.is_clients || packet->turn.role == ROLE_HOST);
    CODE(codec, packet->turn.opening, 0, OPENING_RESUMED);
    CODE(codec, packet->turn.last_tick, 0, MAX_TICKS);
}

static void code_tick(Codec *codec, Packet *packet)
{
    CODE(codec, packet->tick, 0, MAX_TICKS);
}

static void code_play(Codec *codec, Errand *errand)
{
    SimSettings *settings = &errand->settings;

    CODE(codec, settings->mode, SIM_SURVIVAL, SIM_TUTORIAL);
    CODE_WORD(codec, settings->seed);
    CODE_INT(codec, settings->quest);
    CODE_INT(codec, settings->players);
    CODE_INT(codec, settings->unlocked);
    CODE_INT(codec, settings->unlocked_hardcore);
    CODE_INT(codec, settings->retries);
    CODE_FLAG(codec, settings->hardcore);
    codec_require(codec, settings_check(settings, NULL));
    CODE_FLAG(codec, errand->keep_seed);
    CODE_FLAG(codec, errand->keep_unlocked);
    CODE_FLAG(codec, errand->is_daily);
    CODE_FLAG(codec, errand->bot);
}

static void code_errand(Codec *codec, Packet *packet)
{
    Errand *errand = &packet->errand;

    CODE_BELOW(codec, errand->kind, ERRAND_KINDS);
    CODE_FLAG(codec, errand->is_ticket);
    CODE_TEXT(codec, errand->name);
    CODE_TEXT(codec, errand->code);
    CODE_TEXT(codec, errand->live_id);
    CODE_TEXT(codec, errand->run_id);
    CODE_FLAG(codec, errand->invites);
    if (errand->kind == ERRAND_PLAY)
        code_play(codec, errand);
}

static void code_view(Codec *codec, Packet *packet)
{
    View *view = &packet->view;

    CODE(codec, view->width, MIN_COLUMNS, MAX_COLUMNS);
    CODE(codec, view->height, MIN_ROWS, MAX_ROWS);
    CODE_FLAG(codec, view->ascii);
    CODE(codec, view->colors, COLORS_NONE, COLORS_24BIT);
    CODE_BELOW(codec, view->theme, THEME_COUNT);
    CODE(codec, view->look, ARENA_LETTERS, ARENA_SPRITES);
    CODE(codec, view->blocks, BLOCKS_QUADRANT, BLOCKS_SEXTANT);
    CODE(codec, view->help_key, 0, TERM_KEY_F12);
    CODE_FLAG(codec, view->unlisted);
}

static void code_event(Codec *codec, Packet *packet)
{
    TermEvent *event = &packet->event;

    CODE(codec, event->kind, TERM_EVENT_KEY, TERM_EVENT_MOUSE);
    CODE(codec, event->stroke, STROKE_PRESS, STROKE_RELEASE);
    CODE(codec, event->key, 0, TERM_KEY_F12);
    CODE_BELOW(codec, event->place, pad_key(PADS, 0));
    CODE(codec, event->text, 0, LAST_CHARACTER);
    CODE_BELOW(codec, event->modifiers, MOD_CTRL << 1);
    CODE(codec, event->button, BUTTON_NONE, BUTTON_WHEEL_DOWN);
    CODE_BELOW(codec, event->x, MAX_COLUMNS);
    CODE_BELOW(codec, event->y, MAX_ROWS);
}

static void code_color(Codec *codec, Color *color)
{
    CODE(codec, *color, 0, LAST_COLOR);
    codec_require(codec, *color <= UINT8_MAX || *color >= COLOR_RGB);
}

/* The lowest bit of a glyph says whether a style follows. The grid will refuse a control code. */
static void code_span(Codec *codec, Packet *packet)
{
    Span *span = &packet->span;
    Style style = {0};

    CODE_BELOW(codec, span->x, MAX_COLUMNS);
    CODE_BELOW(codec, span->y, MAX_ROWS);
    CODE(codec, span->count, 0, SPAN_CELLS);
    for (Cell *cell = span->cells; cell < span->cells + span->count; cell++) {
        uint32_t code = cell->glyph << 1 | (memcmp(&cell->style, &style, sizeof style) != 0);

        if (CODE(codec, code, 0, LAST_CHARACTER << 1 | 1) & 1) {
            style = cell->style;
            code_color(codec, &style.ink);
            code_color(codec, &style.paper);
            CODE_BELOW(codec, style.attributes, ATTR_UNDERLINE << 1);
        }
        *cell = (Cell){code >> 1, style};
    }
}

static void code_frame(Codec *codec, Packet *packet)
{
    Frame *frame = &packet->frame;

    CODE(codec, frame->width, MIN_COLUMNS, MAX_COLUMNS);
    CODE(codec, frame->height, MIN_ROWS, MAX_ROWS);
    CODE(codec, frame->cursor_x, -1, frame->width - 1);
    CODE(codec, frame->cursor_y, -1, frame->height - 1);
}

static void code_page(Codec *codec, Packet *packet)
{
    CODE_BELOW(codec, packet->page, PAGES);
}

/* Only what a board shows of it. */
static void code_result(Codec *codec, Result *result)
{
    CODE_INT(codec, result->experience);
    CODE_INT(codec, result->time_ms);
    CODE_TEXT(codec, result->name);
    CODE_TEXT(codec, result->partner);
}

/* Which board it is follows from the run. */
static void code_earnings(Codec *codec, Packet *packet)
{
    Ending *ending = &packet->earnings.ending;

    CODE(codec, packet->earnings.unlocked, 0, QUEST_COUNT);
    CODE(codec, packet->earnings.unlocked_hardcore, 0, QUEST_COUNT);
    CODE(codec, ending->before.unlocked, 0, QUEST_COUNT);
    CODE(codec, ending->before.unlocked_hardcore, 0, QUEST_COUNT);
    CODE_FLAG(codec, ending->saved);
    CODE(codec, ending->top_count, 0, BOARD_SIZE);
    CODE(codec, ending->place, 0, BOARD_SIZE);
    codec_require(codec, ending->place < ending->top_count || ending->place == BOARD_SIZE);
    for (int place = 0; place < ending->top_count; place++)
        code_result(codec, &ending->top[place]);
}

static void (*const layouts[PACKET_KINDS])(Codec *, Packet *) = {
    [PACKET_RECORD] = code_record,  [PACKET_PING] = code_ping,    [PACKET_BYE] = code_remark,
    [PACKET_TURN] = code_turn,      [PACKET_DIFFERS] = code_tick, [PACKET_ERRAND] = code_errand,
    [PACKET_VIEW] = code_view,      [PACKET_EVENT] = code_event,  [PACKET_CELLS] = code_span,
    [PACKET_FRAME] = code_frame,    [PACKET_OPEN] = code_page,    [PACKET_EARNINGS] = code_earnings,
    [PACKET_NOTICE] = code_remark,  [PACKET_GONE] = code_remark,  [PACKET_TICKET] = code_errand,
    [PACKET_TROUBLE] = code_remark,
};

static int form_of(const Packet *packet)
{
    for (int i = 0; packet->kind == PACKET_RECORD && i < COUNT_OF(short_records); i++) {
        if (packet->record.kind == short_records[i])
            return PACKET_KINDS + i;
    }
    return (int)packet->kind;
}

static void code_packet(Codec *codec, PacketContext *context, Packet *packet)
{
    int form = form_of(packet);

    if (CODE_BELOW(codec, form, FORMS) >= PACKET_KINDS) {
        packet->record.kind = short_records[form - PACKET_KINDS];
        code_short_record(codec, context, &packet->record);
        return;
    }
    packet->kind = (PacketKind)form;
    if (codec->state == RECORD_WHOLE && layouts[form])
        layouts[form](codec, packet);
}

void packet_write(Buffer *buffer, PacketContext *context, const Packet *packet)
{
    Packet copy = *packet;

    code_packet(&(Codec){.out = buffer}, context, &copy);
}

bool packet_equals(const Packet *a, const Packet *b)
{
    Buffer one = {0}, other = {0};

    packet_write(&one, &(PacketContext){0}, a);
    packet_write(&other, &(PacketContext){0}, b);

    const bool same = one.count == other.count && memcmp(one.items, other.items, one.count) == 0;

    free(one.items);
    free(other.items);
    return same;
}

RecordState packet_read(const Buffer *buffer, size_t *offset, PacketContext *context,
                        Packet *packet)
{
    if (*offset == buffer->count)
        return RECORD_PARTIAL;

    Codec codec = {.at = buffer->items + *offset, .end = buffer->items + buffer->count};
    PacketContext after = *context;

    memset(packet, 0, sizeof *packet);
    code_packet(&codec, &after, packet);
    if (codec.state == RECORD_WHOLE) {
        *offset = (size_t)(codec.at - buffer->items);
        *context = after;
    }
    return codec.state;
}
