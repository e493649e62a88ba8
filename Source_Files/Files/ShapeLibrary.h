#pragma once

#include <functional>
#include <optional>

#include "Files/ShapesReader.h"

namespace talus {

/// The sprites of one level: the scenario's own collections, and the bundled ones for those that it lacks.
/// Every method throws InputError if a Shapes file is damaged.
class ShapeLibrary {
public:
    /// `open_stand_ins` is called only if a stand-in is needed.
    ShapeLibrary(std::optional<ShapesFile> own, std::function<ShapesFile()> open_stand_ins);

    /// Decodes no bitmaps.
    Sequences sequences();

private:
    const ShapesFile& stand_ins();

    std::optional<ShapesFile> own_;
    std::function<ShapesFile()> open_stand_ins_;
    std::optional<ShapesFile> stand_ins_;
};

}  // namespace talus
