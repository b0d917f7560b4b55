# Draws the output of `tmux capture-pane -p -e -N` as SVG. Run it with LC_ALL=C and -v columns=N.
#
# Every glyph is placed by itself, and blocks and lines are shapes, so that the picture holds
# together in whatever monospaced font the reader has.

function rgb(red, green, blue) { return sprintf("#%02x%02x%02x", red, green, blue) }
function level(step) { return step ? 55 + 40 * step : 0 }

function color(n,    full) {
    if (n >= 232)
        return rgb(8 + 10 * (n - 232), 8 + 10 * (n - 232), 8 + 10 * (n - 232))
    if (n >= 16)
        return rgb(level(int((n - 16) / 36)), level(int((n - 16) / 6) % 6), level((n - 16) % 6))
    full = n >= 8 ? 255 : 205
    return rgb(n % 2 * full, int(n / 2) % 2 * full, int(n / 4) % 2 * full)
}

function reset() { ink = color(252); paper = color(16); bold = reverse = 0 }

function restyle(parameters,    count, code, i, side, shade) {
    if (!(count = split(parameters, code, ";")))
        reset()
    for (i = 1; i <= count; i++) {
        side = int(code[i] / 10)
        if (code[i] == 0) reset()
        else if (code[i] == 1 || code[i] == 22) bold = code[i] == 1
        else if (code[i] == 7 || code[i] == 27) reverse = code[i] == 7
        if (side != 3 && side != 4)
            continue
        if (code[i] % 10 == 9) shade = color(side == 3 ? 252 : 16)
        else if (code[i] % 10 != 8) shade = color(code[i] % 10)
        else if (code[i + 1] == 5) shade = color(code[i += 2])
        else { shade = rgb(code[i + 2], code[i + 3], code[i + 4]); i += 4 }
        if (side == 3) ink = shade
        else paper = shade
    }
}

# Adds to the path of one colour. `boxes` is "left top width height", any number of times.
function fill(paths, shade, boxes,    count, n, i) {
    count = split(boxes, n, " ")
    for (i = 1; i < count; i += 4)
        paths[shade] = paths[shade] sprintf("M%d %dh%dv%dh-%dz", x + n[i], y + n[i + 1], n[i + 2], n[i + 3], n[i + 2])
}

function draw(glyph,    front, back) {
    front = reverse ? paper : ink
    back = reverse ? ink : paper
    if (back != "#000000")
        fill(papers, back, shape["█"])
    if (glyph in shape)
        fill(inks, front, shape[glyph])
    else if (glyph != " ") {
        front = "fill=\"" front "\"" (bold ? " font-weight=\"bold\"" : "")
        texts[front] = texts[front] sprintf("<text x=\"%d\" y=\"%d\">%s</text>", x + WIDTH / 2, y + 15, glyph in entity ? entity[glyph] : glyph)
    }
    x += WIDTH
}

function print_paths(paths,    shade) {
    for (shade in paths)
        print "<path fill=\"" shade "\" d=\"" paths[shade] "\"/>"
}

# Those of the boxes, which semicolons part, whose bits are set.
function boxes_of(bits, boxes,    box, i, chosen) {
    split(boxes, box, ";")
    for (i = 1; bits; bits = int(bits / 2)) {
        if (bits % 2)
            chosen = chosen " " box[i]
        i++
    }
    return chosen
}

function shape_mosaics(    quadrant, bits) {
    split("▘ ▝ ▀ ▖ ▌ ▞ ▛ ▗ ▚ ▐ ▜ ▄ ▙ ▟", quadrant, " ")
    for (bits = 1; bits < 15; bits++)
        shape[quadrant[bits]] = boxes_of(bits, "0 0 5 10;5 0 5 10;0 10 5 10;5 10 5 10")
    for (bits = 1; bits < 256; bits++) # braille, in UTF-8
        shape[sprintf("%c%c%c", 226, 160 + int(bits / 64), 128 + bits % 64)] = \
            boxes_of(bits, "1 1 3 3;1 6 3 3;1 11 3 3;6 1 3 3;6 6 3 3;6 11 3 3;1 16 3 3;6 16 3 3")
}

BEGIN {
    WIDTH = 10; HEIGHT = 20; MARGIN = 10
    entity["<"] = "&lt;"; entity[">"] = "&gt;"; entity["&"] = "&amp;"
    shape_mosaics()
    shape["█"] = "0 0 10 20"; shape["▆"] = "0 5 10 15"; shape["▃"] = "0 12 10 8"
    shape["▁"] = "0 17 10 3"; shape["━"] = "0 9 10 3"; shape["╸"] = "0 9 5 3"
    shape["─"] = "0 10 10 1"; shape["│"] = "5 0 1 20"
    shape["┌"] = "5 10 5 1 5 10 1 10"; shape["┐"] = "0 10 5 1 5 10 1 10"
    shape["└"] = "5 10 5 1 5 0 1 10"; shape["┘"] = "0 10 6 1 5 0 1 10"
    shape["▂"] = "0 15 10 5"; shape["▔"] = "0 0 10 3"
    for (eighths = split("▏ ▎ ▍ ▌ ▋ ▊ ▉", left, " "); eighths; eighths--)
        shape[left[eighths]] = "0 0 " int(WIDTH * eighths / 8 + 0.5) " 20"
    reset()
}

{
    x = MARGIN
    y = MARGIN + (NR - 1) * HEIGHT
    for (rest = $0; rest != ""; rest = substr(rest, RLENGTH + 1)) {
        if (match(rest, /^\033\[[0-9;]*m/))
            restyle(substr(rest, 3, RLENGTH - 3))
        else if (match(rest, /^.[\200-\277]*/))
            draw(substr(rest, 1, RLENGTH))
    }
}

END {
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\">\n", columns * WIDTH + 2 * MARGIN, NR * HEIGHT + 2 * MARGIN
    print "<rect width=\"100%\" height=\"100%\" rx=\"8\"/><g shape-rendering=\"crispEdges\">"
    print_paths(papers)
    print_paths(inks)
    print "</g><g font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"16.5\" text-anchor=\"middle\">"
    for (style in texts)
        print "<g " style ">" texts[style] "</g>"
    print "</g></svg>"
}
