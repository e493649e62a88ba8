// What a computer terminal shows and does, as plain data.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace talus {

/// Marathon's terminal group types, with the values that map files use.
enum class PageKind : std::int16_t {
    /// The parameter is a picture's ID.
    log_on = 0,
    // These three start the section for a state of the mission.
    unfinished = 1,
    finished = 2,
    failed = 3,

    information = 4,
    end = 5,
    /// The parameter is a level number.
    level_teleport = 6,
    /// The parameter is a polygon index.
    polygon_teleport = 7,
    /// The parameter is a goal's number.
    checkpoint = 8,
    /// The parameter is a sound's number.
    sound = 9,
    // No engine ever implemented `movie`, `track` or `camera`.
    movie = 10,
    track = 11,
    /// The parameter of these two is a picture's ID.
    picture = 12,
    log_off = 13,
    camera = 14,
    /// The parameter is a duration in ticks.
    static_noise = 15,
    /// The parameter is the tag to activate.
    tag = 16,
};

/// Where a page's picture or map goes. The text takes the other half; a page with a centred picture shows no text.
enum class PictureAlignment : std::uint8_t { left, right, centre };

constexpr int terminal_colour_count = 8;

struct TerminalStyle {
    bool bold = false;
    bool italic = false;
    bool underlined = false;
    /// Less than `terminal_colour_count`.
    std::uint8_t colour = 0;

    friend bool operator==(const TerminalStyle&, const TerminalStyle&) = default;
};

struct TextRun {
    /// UTF-8, with lines ending in LF.
    std::string text;
    TerminalStyle style;

    friend bool operator==(const TextRun&, const TextRun&) = default;
};

/// No run is empty, and adjacent runs differ in style.
using StyledText = std::vector<TextRun>;

struct TerminalPage {
    PageKind kind = PageKind::information;
    int parameter = 0;
    PictureAlignment picture_alignment = PictureAlignment::left;
    StyledText text;

    friend bool operator==(const TerminalPage&, const TerminalPage&) = default;
};

struct Terminal {
    std::vector<TerminalPage> pages;
    /// Marathon 1's log-on pages show a frame of the Shapes file instead of a picture.
    bool is_marathon_1 = false;

    friend bool operator==(const Terminal&, const Terminal&) = default;
};

}  // namespace talus
