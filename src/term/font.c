/* What the Linux console's font has, and sextants as quadrants. */
#include "term/font.h"

#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "render/blocks.h"

static const wchar_t in_console[] = L"«»·∙•°±≈≡■○☼♥♦♣♠♪♫←↑→↓↔↕▲►▼◄░▒▓█▀▄▌▐─│┌┐└┘├┤┬┴┼═║╔╗╚╝";

/* Each glyph of the first has one in the second that is nearer than ASCII's. */
static const wchar_t lacking[] = L"▃▅▆▇▖━╸┊▴▸▾◂●◦¤";
static const wchar_t nearest[] = L"▄▄██▌═─│▲►▼◄•○☼";

Font font_of(const char *terminal)
{
    return (Font){.console = terminal && strncmp(terminal, "linux", 5) == 0,
                  .no_sextants = wcwidth((wchar_t)block_glyph(BLOCKS_SEXTANT, 1)) != 1};
}

static uint32_t on_console(uint32_t glyph)
{
    if (glyph <= '~' || wcschr(in_console, (wchar_t)glyph) || iswalpha(glyph))
        return glyph;

    const wchar_t *found = wcschr(lacking, (wchar_t)glyph);

    return found ? (uint32_t)nearest[found - lacking] : glyph_in_ascii(glyph);
}

void font_fit(Font font, Grid *grid)
{
    Cell *const end = grid->cells + grid->width * grid->height;

    for (Cell *cell = grid->cells; font.no_sextants && cell < end; cell++)
        cell->glyph = block_without_sextants(cell->glyph);
    for (Cell *cell = grid->cells; font.console && cell < end; cell++)
        cell->glyph = on_console(cell->glyph);
}
