// The attributes of each element of a slopes file. To add one, give its struct in Slopes.h a field and list it in
// SlopesAttributes.cpp: it is then validated, read and written. SlopesApplier.cpp gives it its effect on the level.
// CONTRIBUTING.md lists the editing tools that must also know an attribute of <polygon>.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "MML/Slopes/Slopes.h"

namespace talus {

using NumberFormat = std::string (*)(double);

/// An attribute, bound to the field that holds its value.
struct SlopesAttribute {
    std::string_view name;
    /// Describes a valid value, for messages: "a number above 0, such as 1.5".
    std::string_view syntax;
    bool is_required = false;
    /// Parses the text into the field. Returns false if it is not valid.
    std::function<bool(std::string_view)> read;
    /// Formats the field. Empty if the attribute is to be left out.
    std::function<std::optional<std::string>(NumberFormat)> write;
};

using SlopesAttributes = std::vector<SlopesAttribute>;

SlopesAttributes attributes_of(Slopes& slopes);
SlopesAttributes attributes_of(SlopeSettingChanges& physics);
SlopesAttributes attributes_of(std::pair<Index, double>& grip);
SlopesAttributes attributes_of(LevelSlopes& level);
SlopesAttributes attributes_of(PolygonSlopes& polygon);
/// A surface and a key have these as well as their own.
SlopesAttributes attributes_of(Coefficients& coefficients);
SlopesAttributes attributes_of(SurfaceSlope& surface);
SlopesAttributes attributes_of(WorldVertex& vertex);
SlopesAttributes attributes_of(Arch& arch);
SlopesAttributes attributes_of(Wave& wave);
SlopesAttributes attributes_of(MotionSpec& motion);
SlopesAttributes attributes_of(MotionKey& key);

/// Binds a constant value, so only `write` may be called.
template <typename Value>
SlopesAttributes attributes_of(const Value& value) {
    return attributes_of(const_cast<Value&>(value));
}

}  // namespace talus
