// Finds a sound by its number, among patches, the scenario's Sounds file and the bundled one.
#pragma once

#include <memory>

#include "Core/Error.h"
#include "Files/Sounds/SoundsReader.h"

namespace talus {

class SoundLibrary {
public:
    /// Either file may be null. `warnings` receives each damaged sound, and must outlive the library.
    SoundLibrary(std::shared_ptr<const SoundsFile> own, std::shared_ptr<const SoundsFile> bundled,
                 Warnings& warnings);

    /// A later patch replaces an earlier one.
    void patch(const Sounds& sounds);
    /// Replaces one permutation, or appends it if the index is past the end. The sound keeps its flags.
    void replace(Index number, int permutation, SoundSample sample);

    /// A missing sound has no permutations. The reference is valid as long as the library.
    const SoundDefinition& find(Index number);

private:
    std::shared_ptr<const SoundsFile> own_;
    std::shared_ptr<const SoundsFile> bundled_;
    Warnings* warnings_;
    Sounds found_;
};

}  // namespace talus
