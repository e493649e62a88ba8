#include "Render/Terminals/TerminalLook.h"

#include "MML/Values.h"

namespace talus {
namespace {

constexpr int labels_string_set = 135;
/// Of the interface's colours. The bars' text and the eight inks follow it.
constexpr int bar_colour_index = 16;

void read_labels(const XmlElement& set, TerminalLook& look) {
    if (!mml::integer_in(set, "index", labels_string_set, labels_string_set)) return;
    mml::for_each_record(set, "string", look.labels,
                         [](const XmlElement& string, std::string& label) { label = string.text; });
}

void read_colours(const XmlElement& section, TerminalLook& look) {
    for (const XmlElement* colour : section.children_named("color")) {
        const int index = mml::integer_in(*colour, "index", 0, mml::most_short).value_or(0) - bar_colour_index;
        if (index == 0) read_colour(*colour, look.bar);
        if (index == 1) read_colour(*colour, look.bar_text);
        if (is_index_of(index - 2, look.inks)) read_colour(*colour, look.inks[index - 2]);
    }
}

}  // namespace

TerminalLook read_terminal_look(std::span<const XmlDocument> documents, bool is_marathon_1) {
    // The dark red and the blue are lighter than Marathon's, which can hardly be read on black.
    TerminalLook look{.bar{62, 12, 12, 255},
                      .bar_text{255, 110, 90, 255},
                      .inks{{{40, 255, 70, 255},
                             {255, 255, 255, 255},
                             {255, 50, 40, 255},
                             {0, 166, 20, 255},
                             {0, 186, 211, 255},
                             {255, 231, 0, 255},
                             {195, 20, 20, 255},
                             {80, 90, 255, 255}}},
                      .labels{"Ship's network", "Connecting", "Talus terminal service", "", "Connected", "", "",
                              "Closing the link", "Link closed"},
                      .map = read_map_style(documents, is_marathon_1)};
    for (const XmlDocument& document : documents) {
        for (const XmlElement* set : document.sections("stringset")) read_labels(*set, look);
        for (const XmlElement* section : document.sections("interface")) read_colours(*section, look);
    }
    return look;
}

}  // namespace talus
