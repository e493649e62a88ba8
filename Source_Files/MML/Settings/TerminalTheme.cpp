#include "MML/Settings/TerminalTheme.h"

#include "MML/Xml/MmlValues.h"

namespace talus {
namespace {

constexpr int labels_string_set = 135;
/// Of the interface's colours. The bars' text and the eight inks follow it.
constexpr int bar_colour_index = 16;

void read_labels(const XmlElement& set, TerminalTheme& look) {
    if (!mml::has_index(set, labels_string_set)) return;
    for (const XmlElement* string : set.children_named("string")) {
        // The two between are the keys for scrolling and leaving, which follow the player's bindings here.
        for (const auto& [first, last] : {std::pair(TerminalLabel::title, TerminalLabel::connected),
                                          {TerminalLabel::disconnecting, TerminalLabel::disconnected}}) {
            if (const auto index =
                    mml::supported_integer(*string, "index", static_cast<int>(first), static_cast<int>(last)))
                look.labels[*index] = mml::text_of(*string);
        }
    }
}

void read_colours(const XmlElement& section, TerminalTheme& look) {
    constexpr int first_ink = bar_colour_index + 2;
    for (const XmlElement* colour : section.children_named("color")) {
        if (mml::has_index(*colour, bar_colour_index)) read_colour(*colour, look.bar);
        if (mml::has_index(*colour, bar_colour_index + 1)) read_colour(*colour, look.bar_text);
        if (const auto ink =
                mml::supported_integer(*colour, "index", first_ink, first_ink + count_of(look.text_colours) - 1))
            read_colour(*colour, look.text_colours[*ink - first_ink]);
    }
}

}  // namespace

TerminalTheme read_terminal_theme(std::span<const XmlDocument> documents, bool is_marathon_1) {
    // The dark red and the blue are lighter than Marathon's, which can hardly be read on black.
    TerminalTheme look{.bar{62, 12, 12, 255},
                       .bar_text{255, 110, 90, 255},
                       .text_colours{{{40, 255, 70, 255},
                                      {255, 255, 255, 255},
                                      {255, 50, 40, 255},
                                      {0, 166, 20, 255},
                                      {0, 186, 211, 255},
                                      {255, 231, 0, 255},
                                      {195, 20, 20, 255},
                                      {80, 90, 255, 255}}},
                       .labels{"Ship's network", "Connecting", "Talus terminal service", "", "Connected", "", "",
                               "Closing the link", "Link closed"},
                       .map = read_overhead_map_style(documents, is_marathon_1)};
    for (const XmlDocument& document : documents) {
        for (const XmlElement* set : document.sections("stringset")) read_labels(*set, look);
        for (const XmlElement* section : document.sections("interface")) read_colours(*section, look);
    }
    return look;
}

}  // namespace talus
