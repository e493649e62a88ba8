// The colours and the wording of terminals.
#pragma once

#include <array>
#include <span>
#include <string>

#include "MML/Settings/OverheadMapStyle.h"
#include "Map/Terminal.h"

namespace talus {

/// The text round the edge of a terminal. The values are indices in MML's string set 135.
enum class TerminalLabel : std::uint8_t {
    title,
    connecting,
    maker,
    address,
    connected,
    disconnecting = 7,
    disconnected,
};

struct TerminalTheme {
    Pixel bar;
    Pixel bar_text;
    std::array<Pixel, terminal_colour_count> text_colours;
    std::array<std::string, 9> labels;
    OverheadMapStyle map;

    const std::string& label(TerminalLabel which) const { return labels[static_cast<int>(which)]; }
};

/// Starts from the game's defaults and applies the documents' strings and interface colours.
TerminalTheme read_terminal_theme(std::span<const XmlDocument> documents, bool is_marathon_1);

}  // namespace talus
