// What a computer terminal shows and does, as plain data.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace talus {

/// The values are those of map files, and the comments say what a page's parameter is.
enum class PageKind : std::int16_t {
    /// The picture.
    log_on = 0,
    // These start the section for a state of the mission.
    unfinished = 1,
    finished = 2,
    failed = 3,

    information = 4,
    end = 5,
    /// The level.
    level_teleport = 6,
    /// The polygon.
    polygon_teleport = 7,
    /// The goal.
    checkpoint = 8,
    /// The sound.
    sound = 9,
    // No engine ever played these two.
    movie = 10,
    track = 11,
    /// The picture.
    picture = 12,
    /// The picture.
    log_off = 13,
    /// Nor this.
    camera = 14,
    /// Ticks.
    static_noise = 15,
    /// The tag.
    tag = 16,
};

/// Of a page's picture or map. The text takes the other half, and a centred picture has none.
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

/// No run is empty, and neighbours differ in style.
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
    /// Its log-on pages show a frame of the Shapes file, not a picture.
    bool is_marathon_1 = false;

    friend bool operator==(const Terminal&, const Terminal&) = default;
};

}  // namespace talus
