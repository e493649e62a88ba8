#include "MML/Settings/TerminalTheme.h"

#include "MML/Xml/MmlValues.h"

namespace talus {
namespace {

constexpr int labels_string_set = 135;
/// An index among the `<interface>` colours. The bar's text colour and the eight text colours follow it.
constexpr int bar_colour_index = 16;

void read_labels(const XmlElement& set, TerminalTheme& theme) {
    if (!mml::has_index(set, labels_string_set)) return;
    for (const XmlElement* string : set.children_named("string")) {
        // The two strings between these ranges name keys, which Talus takes from the key bindings.
        for (const auto& [first, last] : {std::pair(TerminalLabel::title, TerminalLabel::connected),
                                          {TerminalLabel::disconnecting, TerminalLabel::disconnected}}) {
            if (const auto index =
                    mml::supported_integer(*string, "index", static_cast<int>(first), static_cast<int>(last)))
                theme.labels[*index] = mml::text_of(*string);
        }
    }
}

void read_colours(const XmlElement& section, TerminalTheme& theme) {
    constexpr int first_text_colour = bar_colour_index + 2;
    for (const XmlElement* colour : section.children_named("color")) {
        if (mml::has_index(*colour, bar_colour_index)) read_colour(*colour, theme.bar);
        if (mml::has_index(*colour, bar_colour_index + 1)) read_colour(*colour, theme.bar_text);
        if (const auto index = mml::supported_integer(*colour, "index", first_text_colour,
                                                      first_text_colour + count_of(theme.text_colours) - 1))
            read_colour(*colour, theme.text_colours[*index - first_text_colour]);
    }
}

}  // namespace

TerminalTheme read_terminal_theme(std::span<const XmlDocument> documents, bool is_marathon_1) {
    // The dark red and the blue are lighter than Marathon's, which are hard to read on black.
    TerminalTheme theme{.bar{62, 12, 12, 255},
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
        for (const XmlElement* set : document.sections("stringset")) read_labels(*set, theme);
        for (const XmlElement* section : document.sections("interface")) read_colours(*section, theme);
    }
    return theme;
}

}  // namespace talus
