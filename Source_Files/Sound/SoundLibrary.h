// Finds a sound by its number, among patches, the scenario's Sounds file and the bundled one.
#pragma once

#include <memory>
#include <optional>

#include "Core/Error.h"
#include "Files/Sounds/SoundsReader.h"

namespace talus {

class SoundLibrary {
public:
    /// Either file may be null. `warnings` must outlive the library; it is told of each damaged sound.
    SoundLibrary(std::shared_ptr<const SoundsFile> own, std::shared_ptr<const SoundsFile> bundled,
                 Warnings& warnings);

    /// A later patch replaces an earlier one.
    void patch(const Sounds& sounds);
    /// Changes one variant, or adds one if there are not so many. The sound behaves as it did.
    void replace(Index number, int variant, SoundSample sample);

    /// One with no variants, if it is nowhere. The reference lasts as long as the library.
    const SoundDefinition& find(Index number);

private:
    std::optional<SoundDefinition> find_in(const SoundsFile* file, Index number);

    std::shared_ptr<const SoundsFile> own_;
    std::shared_ptr<const SoundsFile> bundled_;
    Warnings* warnings_;
    Sounds found_;
};

}  // namespace talus
