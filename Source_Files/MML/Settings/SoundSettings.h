// Which sound plays for each event: built into the engine, and changed only by MML.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "Core/Error.h"
#include "MML/Xml/Xml.h"
#include "Map/Entities.h"

namespace talus {

struct PlatformSounds {
    Index start_extending = none;
    Index start_retracting = none;
    Index stop_extending = none;
    Index stop_retracting = none;
    Index blocked = none;
    Index refused = none;
    /// An index into `SoundSettings::ambient`.
    Index moving = none;
};

struct PanelSounds {
    Index on = none;
    Index off = none;
    Index refused = none;
    Fixed pitch = fixed_one;
};

struct MediaSounds {
    Index feet_entering = none;
    Index feet_leaving = none;
    Index eye_entering = none;
    Index eye_leaving = none;
    Index wading = none;
    // These two are indices into `SoundSettings::ambient`.
    Index above = none;
    Index below = none;
    Index platform_entering = none;
    Index platform_leaving = none;
};

/// An audio file that replaces one permutation of a sound.
struct SoundReplacement {
    Index sound = none;
    int variant = 0;
    std::string file;
    /// The MML element that names the file.
    SourceLocation place;
};

struct SoundSettings {
    // Indices in `dialog` of the sounds that the menus use.
    static constexpr int dialog_accept = 1;
    static constexpr int dialog_cancel = 2;
    static constexpr int dialog_error = 3;
    static constexpr int dialog_click = 5;

    Index terminal_opened = 141;
    Index terminal_closed = 142;
    Index terminal_paged = 143;
    Index teleported_in = 1;
    Index teleported_out = 2;
    Index power_up_taken = 19;
    Index item_taken = 20;
    Index ball_taken = 140;
    Index crushed = 3;
    Index screen_flash = 198;
    Index breathed = 6;
    Index oxygen_low = 7;
    Index volume_test = 18;
    std::array<Index, 9> dialog{16, 141, 142, 11, 133, 143, 143, 73, 60};

    /// These two arrays translate the ambient and random sound indices in maps to sound numbers.
    std::array<Index, 28> ambient{90,  91,  92,  93,  94,  95,  96,  97,  98,  99,  100, 144, 102, 103,
                                  104, 105, 106, 169, 170, 171, 172, 173, 174, 193, 189, 201, 202, 101};
    std::array<Index, 5> random{107, 175, 176, 29, 4};

    // These three lists are indexed by platform type, control panel type and `MediaKind`.
    std::vector<PlatformSounds> platforms;
    std::vector<PanelSounds> panels;
    std::array<MediaSounds, media_kind_count> medias;

    std::vector<SoundReplacement> replacements;
};

/// Starts from the game's defaults and applies the documents in order. As in Aleph One, invalid values are ignored.
SoundSettings sound_settings(bool marathon_1, std::span<const XmlDocument> documents = {});

}  // namespace talus
