# Turns a table under data/ into C, to be included between braces.
#
#   awk -f table.awk -v emit=rows FILE     initialisers: [key] = {.column = value, ...},
#   awk -f table.awk -v emit=ids FILE      enumerators:  PREFIX_NAME = key,
#
# A table is tab-separated. After any # comments come the column names, then the column types:
#
#   key           the row's index; without one, rows follow each other
#   name:PREFIX_  a string, and the row's enumerator
#   enum:PREFIX_  an enumerator, or several joined by |
#   text, int, float, double, bool
#   glyphs        text, as code points
#   note          for the reader only
#
# A dash is UNSET_FLOAT in a float column, and UNSET in an int or enum column.

function enumerators(prefix, cell) {
    cell = prefix toupper(cell)
    gsub(/\|/, " | " prefix, cell)
    return cell
}

function literal(type, prefix, cell) {
    if (type == "text" || type == "name") {
        gsub(/["\\]/, "\\\\&", cell)
        return "\"" cell "\""
    }
    if (type == "glyphs")
        return "U" literal("text", prefix, cell)
    if (cell == "-")
        return type == "float" ? "UNSET_FLOAT" : "UNSET"
    if (type == "enum")
        return enumerators(prefix, cell)
    if (type == "float")
        return cell (cell ~ /[.e]/ ? "f" : ".0f")
    return cell
}

BEGIN { FS = "\t" }
FNR == 1 { header = 0 }
/^#/ || /^$/ { next }
header == 0 { columns = split($0, names); header++; next }
header == 1 { split($0, types); header++; next }

NF != columns {
    printf "%s:%d: %d cells in a table of %d columns\n", FILENAME, FNR, NF, columns > "/dev/stderr"
    exit 1
}

{
    key = id = row = ""
    for (i = 1; i <= NF; i++) {
        split(types[i], type, ":")
        if (type[1] == "key")
            key = $i
        else if (type[1] != "note")
            row = row "." names[i] " = " literal(type[1], type[2], $i) ", "
        if (type[1] == "name")
            id = enumerators(type[2], $i)
    }
    if (emit == "ids")
        print id (key == "" ? "" : " = " key) ","
    else
        print (key == "" ? "" : "[" key "] = ") "{" row "},"
}
