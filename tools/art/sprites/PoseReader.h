#pragma once

#include <string>
#include <vector>

#include "art/sprites/SheetValues.h"

namespace talus::art::sprites {

/// A sheet's named poses. They refer to bones by name, so one pose fits every model with those bones.
class PoseReader {
public:
    explicit PoseReader(const Sheet& sheet) : sheet_(sheet) {}

    void define(Statement& line);
    /// The frames for one word of a sequence: `POSE`, `POSE!` or `POSE..POSE*COUNT`.
    std::vector<AnimationFrame> frames(const Statement& line, std::string_view word, const Model& model) const;

private:
    /// One `BONE/CHANNEL:VALUE`.
    struct Change {
        BoneName bone;
        int channel = 0;
        Vec3 value{};
        bool is_mirrored = false;
    };
    struct NamedPose {
        std::string name;
        std::vector<Change> changes;
    };

    Change read_change(const Statement& line, std::string_view text) const;
    void add_changes(const Statement& line, std::string_view text, std::vector<Change>& changes) const;
    Pose pose(const Statement& line, std::string_view text, const Model& model) const;

    const Sheet& sheet_;
    std::vector<NamedPose> poses_{{"rest", {}}};
};

}  // namespace talus::art::sprites
