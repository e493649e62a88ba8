// Decodes Sounds files, sound resources and sounds patches.
#pragma once

#include <optional>
#include <string>

#include "Files/Sounds/Sounds.h"
#include "Platform/MacForks.h"

namespace talus {

/// A Sounds file of Marathon 1 or 2. Sounds are decoded on demand, since a level uses few of them.
class SoundsFile {
public:
    /// Throws InputError, naming `path`, if the forks are not a Sounds file or are cut short.
    SoundsFile(std::string path, MacForks forks);

    const std::string& path() const { return path_; }
    /// Empty if the file lacks the sound. Throws FormatError if that sound is damaged.
    std::optional<SoundDefinition> sound(Index number) const;

private:
    void read_header();
    ByteView definition(int set, Index number) const;

    std::string path_;
    MacForks forks_;
    bool marathon_1_ = false;
    int sets_ = 0;
    int sounds_in_set_ = 0;
};

/// Decodes a `snd ` resource. Throws FormatError.
SoundSample decode_sound_resource(ByteView resource);

/// Decodes a level's `SnPa` chunk or a plugin's sounds patch. Throws FormatError.
Sounds decode_sounds_patch(ByteView patch);

}  // namespace talus
